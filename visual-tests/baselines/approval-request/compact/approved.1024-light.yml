version: 1
width: 1024
height: 160
minHeight: 0
theme: light
forcedColors: false
pixels: bc901c933d69705b
markup: 6696cbba1d949e90.html
assets:
  - 2a6f47eb6e506744.css
fonts:
  7607354f1c7c3aff.woff2: "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2"
tree: |
  - main:
    - heading "Compact" [level=1]
    - group "Refund $180 to Ada Okafor":
      - heading "Refund $180 to Ada Okafor" [level=2]
      - paragraph: Approved by Maya Chen
      - button "Details"
      - status: "Approved: Refund $180 to Ada Okafor"
    - button "Start again"

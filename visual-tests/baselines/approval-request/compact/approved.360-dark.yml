version: 1
width: 360
height: 136
minHeight: 0
theme: dark
forcedColors: false
pixels: bc9314323af966e8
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

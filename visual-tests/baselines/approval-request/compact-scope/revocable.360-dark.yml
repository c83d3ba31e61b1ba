version: 1
width: 360
height: 160
minHeight: 0
theme: dark
forcedColors: false
pixels: f9eb1c16ce853e7c
markup: 783c27e3a1f76973.html
assets:
  - 2a6f47eb6e506744.css
fonts:
  7607354f1c7c3aff.woff2: "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2"
tree: |
  - main:
    - heading "Compact, with a choice of scope" [level=1]
    - group "Email Ada Okafor about her order":
      - heading "Email Ada Okafor about her order" [level=2]
      - paragraph: Approved by Maya Chen
      - button "Revoke approval": Revoke
      - button "Details"
      - status: "Approved: Email Ada Okafor about her order"
    - button "Start again"

version: 1
width: 1024
height: 160
minHeight: 0
theme: light
forcedColors: false
pixels: 92f8ac64d5a3e44f
markup: 8582f344f03fc97a.html
assets:
  - ffa4a1a0dbd9971f.css
fonts:
  7607354f1c7c3aff.woff2: "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2"
  18be452724bfdc23.woff2: "@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2"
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

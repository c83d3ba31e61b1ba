version: 2
width: 1024
height: 160
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: b10ea073722da518
markup: 118bf9c0242573b9.json
assets:
  - 9f3e78fff1e27cf2.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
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
pictureFile: 0c90637d9fc17252
audited: d3f2c91da6fce078

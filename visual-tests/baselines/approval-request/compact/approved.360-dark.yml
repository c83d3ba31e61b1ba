version: 2
width: 360
height: 136
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: c71e8f53cac2521a
markup: 2fda5490266946a2.json
assets:
  - b0f628a04e23657a.css
  - 7607354f1c7c3aff.woff2
tree: |
  - main:
    - heading "Compact" [level=1]
    - group "Refund $180 to Ada Okafor":
      - heading "Refund $180 to Ada Okafor" [level=2]
      - paragraph: Approved by Maya Chen
      - button "Details"
      - status: "Approved: Refund $180 to Ada Okafor"
    - button "Start again"
pictureFile: 6bf8159ba0931b57
audited: 72968bc80522e118

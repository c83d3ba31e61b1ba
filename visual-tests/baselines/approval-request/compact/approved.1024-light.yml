version: 2
width: 1024
height: 160
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: b11d830f8c34993e
markup: c0a08d6ea5e4aec5.json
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
pictureFile: a29c27c6fa543713
audited: 4edb90919dfa71aa

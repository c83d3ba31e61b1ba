version: 2
width: 360
height: 160
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 3eb02383504189df
markup: 18d2d29f3364a2d2.json
assets:
  - b0f628a04e23657a.css
  - 7607354f1c7c3aff.woff2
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
pictureFile: ad963ca05c4da6ef
audited: ba0dcfbd51ceb784

version: 2
width: 1024
height: 229
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: e47883fa7e595767
markup: a5913912734445ce.json
assets:
  - dd75557d1428a1f5.css
  - 7607354f1c7c3aff.woff2
tree: |
  - main:
    - heading "Compact" [level=1]
    - group "Refund $180 to Ada Okafor":
      - heading "Refund $180 to Ada Okafor" [level=2]
      - paragraph: Needs your approval
      - button "Details"
      - term: Amount
      - definition: $180.00
      - term: Order 1042
      - definition:
        - list:
          - listitem: Status Paid changes to Refunded
      - paragraph: Can't be undone
      - paragraph: This action only
      - button "Approve"
      - button "Decline"
      - status: "Needs your approval: Refund $180 to Ada Okafor"
pictureFile: c8ce4fa280021295
audited: 68b9c05c9b873542

version: 2
width: 360
height: 253
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 4318ded8ebe6ad78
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
pictureFile: 6a3e25e772a7c0fd
audited: c87c6ea224cf1369

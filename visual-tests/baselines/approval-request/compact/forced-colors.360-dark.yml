version: 2
width: 360
height: 253
minHeight: 0
media:
  colorScheme: dark
  forcedColors: active
  reducedMotion: reduce
pixels: f3dbb125777e89bf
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
pictureFile: 2f76e0aa8aa7581b
audited: 539ef6884661a802

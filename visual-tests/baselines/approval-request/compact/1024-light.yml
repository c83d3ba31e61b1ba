version: 2
width: 1024
height: 229
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: de18dae658feb7f5
markup: 9168e85eb53eb4eb.json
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
pictureFile: 91f4610cdd8fd5a3
audited: bde01feed92a20ac

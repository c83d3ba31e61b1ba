version: 2
width: 360
height: 283
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 3c6ef1fe81d3bbff
markup: e9af43709f9499f2.json
assets:
  - 8d84628ad92b81eb.css
  - 7607354f1c7c3aff.woff2
tree: |
  - main:
    - heading "An answer on its way" [level=1]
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
      - button "Add a note"
      - paragraph: Can't be undone
      - paragraph: This action only
      - button "Approve"
      - button "Decline"
      - status: "Needs your approval: Refund $180 to Ada Okafor"
pictureFile: 5ef9a47b7a2b6c56
audited: b5a0244f031c813f

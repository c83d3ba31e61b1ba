version: 2
width: 1024
height: 259
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: ac065e89f81cf248
markup: 9780429b39687ca8.json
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
pictureFile: 6ce20b1f874e9e75
audited: 3f315c4eb16377b3

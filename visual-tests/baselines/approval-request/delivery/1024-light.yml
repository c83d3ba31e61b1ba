version: 2
width: 1024
height: 259
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 86a5f22bc126de8e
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
pictureFile: 7be2fa25fe581167
audited: 037a6e69f932dbc0

version: 1
width: 360
height: 253
minHeight: 0
theme: dark
forcedColors: false
pixels: 4aeafe8d755124ce
markup: ae76fdf4c9bc617b.html
assets:
  - 793ab8901e72a6ff.css
fonts:
  7607354f1c7c3aff.woff2: "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2"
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

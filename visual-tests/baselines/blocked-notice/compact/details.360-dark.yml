version: 2
width: 360
height: 557
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 9a833a5890e0463a
markup: 23daa422a9ddff8a.json
assets:
  - 5e30e0567b13a190.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "Compact" [level=1]
    - group "Refund $4,800 to Ada Okafor":
      - heading "Refund $4,800 to Ada Okafor" [level=2]
      - paragraph: Blocked
      - button "Details" [expanded]
      - paragraph: No refund may be over $2,000.
      - paragraph: "Allowed: Refund a customer · Up to $2,000 per refund"
      - paragraph: Support agent
      - paragraph: billing.refund
      - heading "What stopped it" [level=3]
      - paragraph: No refund may be over $2,000.
      - paragraph: refunds · policy.yaml:24
      - heading "Allowed instead" [level=3]
      - list "Allowed instead":
        - listitem:
          - paragraph: Refund a customer
          - paragraph: Up to $2,000 per refund
          - paragraph: Asks you first
      - heading "Smallest change to allow it" [level=3]
      - paragraph: Raise the limit on “amount” from 2,000 to 4,800.
      - paragraph: refunds · policy.yaml:24
      - status: "Blocked: Refund $4,800 to Ada Okafor"
    - button "Show it again"
pictureFile: 9e45d63c03c7db2b
audited: 1bc483f4cbb3abdb

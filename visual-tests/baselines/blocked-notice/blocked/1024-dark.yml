version: 2
width: 1024
height: 293
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 078e391c52fdfff5
markup: abc934115532b3e9.json
assets:
  - 6d8e25b163271b53.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "Blocked by a rule" [level=1]
    - region "Refund $4,800 to Ada Okafor":
      - heading "Refund $4,800 to Ada Okafor" [level=2]
      - paragraph: Blocked
      - paragraph: Support agent
      - paragraph: billing.refund
      - paragraph: The agent tried to do this, and it did not run.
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
pictureFile: 9aaecf5833705952
audited: baa60dc0413372e6

version: 2
width: 360
height: 601
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 2007cc2c9ca2b0eb
markup: 27e2206183cc6f78.json
assets:
  - fe0ee7aa6aa9d150.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "A total is used up" [level=1]
    - region "Refund $180 to Ada Okafor":
      - heading "Refund $180 to Ada Okafor" [level=2]
      - paragraph: Blocked
      - paragraph: Support agent
      - paragraph: billing.refund
      - paragraph: The agent tried to do this, and it did not run.
      - paragraph:
        - text: $40 of $2,000 left
        - time: Resets Dec 2, 2026, 12:00 AM UTC
      - heading "What stopped it" [level=3]
      - paragraph: Refunds may come to $2,000 a day.
      - paragraph: refunds · policy.yaml:24
      - heading "Allowed instead" [level=3]
      - list "Allowed instead":
        - listitem:
          - paragraph: Refund a customer
          - paragraph: Up to $2,000 a day
          - paragraph: Asks you first
      - heading "Smallest change to allow it" [level=3]
      - paragraph: There is no change to suggest.
      - status: "Blocked: Refund $180 to Ada Okafor"
    - group "Refund $180 to Ada Okafor":
      - heading "Refund $180 to Ada Okafor" [level=2]
      - paragraph: Blocked
      - button "Details"
      - paragraph: Refunds may come to $2,000 a day.
      - paragraph:
        - text: $40 of $2,000 left
        - time: Resets Dec 2, 2026, 12:00 AM UTC
      - status: "Blocked: Refund $180 to Ada Okafor"
pictureFile: 4a79e03a5a5c0f5f
audited: 9401a56a9a8c90b6

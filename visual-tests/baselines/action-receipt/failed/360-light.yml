version: 2
width: 360
height: 614
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: a277005193aa4aca
markup: d2c4565a3b2ff3f1.json
assets:
  - a5a82b2afcdc1356.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "Failed" [level=1]
    - region "Refund $180 to Ada Okafor":
      - heading "Refund $180 to Ada Okafor" [level=2]
      - paragraph: Failed
      - paragraph: Support agent, for Maya Chen
      - time: Dec 1, 2026, 9:31 AM UTC
      - heading "Result" [level=3]
      - paragraph: The card has been closed.
      - paragraph: It ran and reported an error.
      - heading "Why it was allowed" [level=3]
      - paragraph: Refunds up to $2,000 need your approval.
      - paragraph: refunds · policy.yaml:24
      - heading "Who confirmed" [level=3]
      - paragraph: Maya Chen
      - time: Dec 1, 2026, 9:31 AM UTC
      - heading "What was recorded" [level=3]
      - term: Acted on
      - definition: Order 1042
      - term: Purpose
      - definition: Resolve ticket 4821
      - term: Receipt
      - definition: receipt-7f3a
      - button "Exact call"
      - status: "Failed: Refund $180 to Ada Okafor"
pictureFile: 04d7c0eeb935c3ba
audited: 1add59458710426b

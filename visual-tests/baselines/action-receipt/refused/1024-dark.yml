version: 2
width: 1024
height: 414
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: a5d479ef0b8db39e
markup: b2c1642d99483440.json
assets:
  - a5a82b2afcdc1356.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "Refused" [level=1]
    - region "Refund $4,800 to Ada Okafor":
      - heading "Refund $4,800 to Ada Okafor" [level=2]
      - paragraph: Refused
      - paragraph: Support agent, for Maya Chen
      - time: Dec 1, 2026, 9:31 AM UTC
      - heading "Result" [level=3]
      - paragraph: It did not run.
      - heading "Why it was refused" [level=3]
      - paragraph: No refund may be over $2,000.
      - paragraph: refunds · policy.yaml:24
      - heading "Who confirmed" [level=3]
      - paragraph: Nobody.
      - heading "What was recorded" [level=3]
      - term: Acted on
      - definition: Order 1042
      - term: Purpose
      - definition: Resolve ticket 4821
      - term: Receipt
      - definition: receipt-7f3a
      - button "Exact call"
      - status: "Refused: Refund $4,800 to Ada Okafor"
pictureFile: dce92b425b3e138a
audited: b2708b31dff87c99

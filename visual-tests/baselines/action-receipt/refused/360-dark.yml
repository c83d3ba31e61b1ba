version: 2
width: 360
height: 554
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: e14bd0da328ec74d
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
pictureFile: 4b369dc5e3c831c3
audited: 9bfdc2ebf9259e35

version: 2
width: 360
height: 554
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: d6d885d701d83bde
markup: 65272b1137cefe2d.json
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
pictureFile: 89a69e765d430418
audited: cf66ff3b36bb4e5e

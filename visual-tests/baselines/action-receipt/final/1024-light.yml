version: 2
width: 1024
height: 487
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: e90bfae2a51c48fe
markup: 2e8a097e45abdd9c.json
assets:
  - 42e3bbf970cae8ea.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "Done, and final" [level=1]
    - region "Refund $180 to Ada Okafor":
      - heading "Refund $180 to Ada Okafor" [level=2]
      - paragraph: Done
      - paragraph: Support agent, for Maya Chen
      - time: Dec 1, 2026, 9:31 AM UTC
      - heading "Result" [level=3]
      - paragraph: Sent to the card ending 4242.
      - heading "Why it was allowed" [level=3]
      - paragraph: Refunds up to $2,000 need your approval.
      - paragraph: refunds · policy.yaml:24
      - heading "Who confirmed" [level=3]
      - paragraph: Maya Chen, after an identity check
      - time: Dec 1, 2026, 9:31 AM UTC
      - heading "What was recorded" [level=3]
      - term: Acted on
      - definition: Order 1042
      - term: Purpose
      - definition: Resolve ticket 4821
      - term: Receipt
      - definition: receipt-7f3a
      - button "Exact call"
      - paragraph: This can't be undone.
      - status: "Done: Refund $180 to Ada Okafor"
pictureFile: 6f36c15ec615c637
audited: 9c0d9487f19c3f0f

version: 2
width: 1024
height: 531
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 9115477ae3858712
markup: 4f00dca82530e9ec.json
assets:
  - aa2b8ae401164072.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "Done" [level=1]
    - region "Give Ada Okafor $25 of store credit":
      - heading "Give Ada Okafor $25 of store credit" [level=2]
      - paragraph: Undone
      - paragraph: Support agent, for Maya Chen
      - time: Dec 1, 2026, 9:31 AM UTC
      - heading "Result" [level=3]
      - paragraph: It ran, and was then reversed.
      - heading "Why it was allowed" [level=3]
      - paragraph: Credit up to $100 needs your approval.
      - paragraph: credit · policy.yaml:28
      - heading "Who confirmed" [level=3]
      - paragraph: Maya Chen
      - time: Dec 1, 2026, 9:31 AM UTC
      - heading "What was recorded" [level=3]
      - term: Acted on
      - definition: Ada Okafor's account
      - term: Purpose
      - definition: Resolve ticket 4821
      - term: Receipt
      - definition: receipt-7f3a
      - button "Exact call"
      - paragraph: Undone by Maya Chen
      - time: Dec 1, 2026, 9:45 AM UTC
      - status: "Undone: Give Ada Okafor $25 of store credit"
    - button "Start again"
pictureFile: a0d32af034a0a9ae
audited: 70931b3b29476d1f

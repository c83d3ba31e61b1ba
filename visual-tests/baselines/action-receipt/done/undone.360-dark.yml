version: 2
width: 360
height: 715
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 4b6b9abc72d5117f
markup: d7b348e819fc5a92.json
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
pictureFile: 10000f3c4032d147
audited: 2482d0ce753976d4

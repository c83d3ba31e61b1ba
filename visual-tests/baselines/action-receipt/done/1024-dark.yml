version: 2
width: 1024
height: 487
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: a36247d1d314517e
markup: 6274fc7358c3f7d9.json
assets:
  - bc9976fa95d25960.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "Done" [level=1]
    - region "Give Ada Okafor $25 of store credit":
      - heading "Give Ada Okafor $25 of store credit" [level=2]
      - paragraph: Done
      - paragraph: Support agent, for Maya Chen
      - time: Dec 1, 2026, 9:31 AM UTC
      - heading "Result" [level=3]
      - paragraph: Her balance is now $25.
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
      - button "Undo"
      - paragraph: This can be undone.
      - status: "Done: Give Ada Okafor $25 of store credit"
pictureFile: 7299b6cb6bee98b2
audited: b027ee8e826075d3

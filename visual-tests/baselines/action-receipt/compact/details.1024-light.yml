version: 2
width: 1024
height: 659
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 782601a432417b95
markup: 3ece32064489c978.json
assets:
  - f21db4c46ffc0c72.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "Compact" [level=1]
    - group "Give Ada Okafor $25 of store credit":
      - heading "Give Ada Okafor $25 of store credit" [level=2]
      - paragraph: Done
      - 'button "Undo: Give Ada Okafor $25 of store credit"': Undo
      - button "Details" [expanded]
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
      - paragraph: This can be undone.
      - status: "Done: Give Ada Okafor $25 of store credit"
pictureFile: a458672e620f01e9
audited: 5b9ce775b7cfbd29

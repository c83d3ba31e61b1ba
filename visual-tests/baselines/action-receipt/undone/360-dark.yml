version: 2
width: 360
height: 627
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 3887856f6f915ff3
markup: 50f0cab7d1c2e91c.json
assets:
  - 42a70ebb8b877d12.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "Undone" [level=1]
    - region "Tag ticket 4821 as damaged goods":
      - heading "Tag ticket 4821 as damaged goods" [level=2]
      - paragraph: Undone
      - paragraph: Support agent, for Maya Chen
      - time: Dec 1, 2026, 9:31 AM UTC
      - heading "Result" [level=3]
      - paragraph: It ran, and was then reversed.
      - heading "Why it was allowed" [level=3]
      - paragraph: The agent may tag tickets.
      - paragraph: tags · policy.yaml:18
      - heading "Who confirmed" [level=3]
      - paragraph: Nobody. The agent did this on its own.
      - heading "What was recorded" [level=3]
      - term: Acted on
      - definition: Ticket 4821
      - term: Purpose
      - definition: Resolve ticket 4821
      - term: Receipt
      - definition: receipt-7f3a
      - button "Exact call"
      - paragraph: Undone by Maya Chen
      - time: Dec 1, 2026, 9:45 AM UTC
      - status: "Undone: Tag ticket 4821 as damaged goods"
pictureFile: 1640e9dfe2798713
audited: bddd3784330eb46b

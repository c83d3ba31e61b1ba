version: 2
width: 360
height: 659
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 24699064cf5960dc
markup: 0475fc9fd8adf383.json
assets:
  - 878ab7007abd96a2.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "Undoing" [level=1]
    - region "Tag ticket 4821 as damaged goods":
      - heading "Tag ticket 4821 as damaged goods" [level=2]
      - paragraph: Undoing
      - paragraph: Support agent, for Maya Chen
      - time: Dec 1, 2026, 9:31 AM UTC
      - heading "Result" [level=3]
      - paragraph: It is being reversed.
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
      - button "Undo" [disabled]
      - paragraph: The action is being undone.
      - status: "Undoing: Tag ticket 4821 as damaged goods"
    - status
pictureFile: e4a9e0d3e368e5e0
audited: 72597c4b8cdd8dd9

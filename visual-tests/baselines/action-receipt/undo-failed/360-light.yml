version: 2
width: 360
height: 759
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 0cc68a8555b57ad9
markup: e129cb9b0d3e90af.json
assets:
  - 4e6de8894afad152.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "Undo failed" [level=1]
    - region "Tag ticket 4821 as damaged goods":
      - heading "Tag ticket 4821 as damaged goods" [level=2]
      - paragraph: Done
      - paragraph: Support agent, for Maya Chen
      - time: Dec 1, 2026, 9:31 AM UTC
      - heading "Result" [level=3]
      - paragraph: It finished.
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
      - paragraph: Undo failed, so the action is still in effect
      - paragraph: Someone else is editing this ticket.
      - button "Undo"
      - paragraph: This can be undone.
      - status: "Undo failed, so the action is still in effect: Tag ticket 4821 as damaged goods"
    - status
pictureFile: b875ca992ffb1dfc
audited: 35d6cbf62471a088

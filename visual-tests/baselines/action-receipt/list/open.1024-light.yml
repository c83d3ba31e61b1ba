version: 2
width: 1024
height: 806
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 448f5d7b65a8a908
markup: 0efcfbdc8c337541.json
assets:
  - 61c7f4526af62bf3.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "A list" [level=1]
    - region "What this agent did":
      - heading "What this agent did" [level=2]
      - paragraph: 4 actions
      - list "What this agent did":
        - listitem:
          - heading "Email Ada Okafor about her order" [level=3]
          - paragraph: Outcome unknown
          - paragraph: Support agent
          - time: Dec 1, 2026, 9:38 AM UTC
          - paragraph: It may still be running, or may have taken effect. Check before trying again.
          - 'button "Details: Email Ada Okafor about her order"': Details
        - listitem:
          - heading "Refund $4,800 to Ada Okafor" [level=3]
          - paragraph: Refused
          - paragraph: Support agent
          - time: Dec 1, 2026, 9:35 AM UTC
          - 'button "Details: Refund $4,800 to Ada Okafor"': Details
        - listitem:
          - heading "Refund $180 to Ada Okafor" [level=3]
          - paragraph: Done
          - paragraph: Support agent
          - time: Dec 1, 2026, 9:31 AM UTC
          - 'button "Details: Refund $180 to Ada Okafor" [expanded]': Details
          - heading "Result" [level=4]
          - paragraph: Sent to the card ending 4242.
          - heading "Why it was allowed" [level=4]
          - paragraph: Refunds up to $2,000 need your approval.
          - paragraph: refunds · policy.yaml:24
          - heading "Who confirmed" [level=4]
          - paragraph: Maya Chen
          - time: Dec 1, 2026, 9:31 AM UTC
          - heading "What was recorded" [level=4]
          - term: Acted on
          - definition: Order 1042
          - term: Purpose
          - definition: Resolve ticket 4821
          - term: Receipt
          - definition: receipt-2
          - button "Exact call"
          - paragraph: This can't be undone.
        - listitem:
          - heading "Tag ticket 4821 as damaged goods" [level=3]
          - paragraph: Done
          - paragraph: Support agent
          - time: Dec 1, 2026, 9:28 AM UTC
          - 'button "Undo: Tag ticket 4821 as damaged goods"': Undo
          - 'button "Details: Tag ticket 4821 as damaged goods"': Details
      - status
pictureFile: 6f0b565781f877b6
audited: 433964f8931f674f

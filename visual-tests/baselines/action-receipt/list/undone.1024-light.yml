version: 2
width: 1024
height: 482
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 74f1dd00e00cb9d9
markup: 41330fc55d892d95.json
assets:
  - 46c6b06d293cabac.css
  - 7607354f1c7c3aff.woff2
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
          - 'button "Details: Refund $180 to Ada Okafor"': Details
        - listitem:
          - heading "Tag ticket 4821 as damaged goods" [level=3]
          - paragraph: Undone
          - paragraph: Support agent
          - time: Dec 1, 2026, 9:28 AM UTC
          - 'button "Details: Tag ticket 4821 as damaged goods"': Details
      - status: "Undone: Tag ticket 4821 as damaged goods"
    - button "Start again"
pictureFile: 43bcc902fa701c69
audited: 2fe8db95f122790f

version: 2
width: 360
height: 681
minHeight: 600
media:
  colorScheme: light
  reducedMotion: reduce
pixels: a62695ff6403828f
markup: d10b537c571bfc41.json
assets:
  - 7e99a9fe30e759e3.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "A slow or refusing host" [level=1]
    - region "Skills":
      - heading "Skills" [level=2]
      - radiogroup "Level":
        - radio "All 3" [checked]
        - text: All 3
        - radio "Global 2"
        - text: Global 2
        - radio "Project 1"
        - text: Project 1
      - searchbox "Search"
      - combobox "Project":
        - option "Support desk" [selected]
      - button "Refresh"
      - button "New skill"
      - heading "Global" [level=3]
      - paragraph: ~/.agents/skills
      - paragraph: "2"
      - list "Global":
        - listitem:
          - paragraph: reply-tone
          - paragraph: Global
          - paragraph: Write replies in the shop's plain, warm voice
          - switch "reply-tone, Global" [checked]
          - button "Actions for reply-tone, Global"
        - listitem:
          - paragraph: escalation
          - paragraph: Global
          - paragraph: Know when to hand a ticket to a person
          - switch "escalation, Global" [checked]
          - button "Actions for escalation, Global"
      - heading "Project" [level=3]
      - paragraph: ~/shop/support/.agents/skills
      - paragraph: "1"
      - list "Project":
        - listitem:
          - paragraph: refund-policy
          - paragraph: Project
          - paragraph: Check an order against the 30-day refund rules
          - switch "refund-policy, Project" [checked]
          - button "Actions for refund-policy, Project"
      - status: 3 items in the list.
    - button "Make the host slow"
    - button "Make it accept"
pictureFile: d5db146edc4aa85b
audited: 32eac4bc3484d12c

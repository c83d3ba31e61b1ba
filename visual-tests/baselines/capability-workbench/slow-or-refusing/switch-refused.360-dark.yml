version: 2
width: 360
height: 727
minHeight: 600
media:
  colorScheme: light
  reducedMotion: reduce
pixels: ae35932d29a25d59
markup: 5edf1c5a622d29ce.json
assets:
  - c170e75cc2363f74.css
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
          - paragraph: escalation is still on. Only an admin can change skills. Ask one for access.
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
      - status: escalation is still on. Only an admin can change skills. Ask one for access.
    - button "Make the host slow"
    - button "Make it accept"
pictureFile: d6d1afaca261881a
audited: f02a0b1a8282ed80

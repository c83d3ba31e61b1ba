version: 2
width: 1024
height: 552
minHeight: 520
media:
  colorScheme: light
  forcedColors: active
  reducedMotion: reduce
pixels: 319d51446a198d41
markup: b9789d842c62c5b1.json
assets:
  - a1ec93b290022add.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "Skills" [level=1]
    - region "Skills":
      - heading "Skills" [level=2]
      - radiogroup "Level":
        - radio "All 4" [checked]
        - text: All 4
        - radio "Global 2"
        - text: Global 2
        - radio "Project 2"
        - text: Project 2
      - searchbox "Search"
      - combobox "Project":
        - option "Support desk" [selected]
        - option "Trade orders"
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
      - paragraph: "2"
      - list "Project":
        - listitem:
          - paragraph: refund-policy
          - paragraph: Project
          - paragraph: Check an order against the 30-day refund rules
          - switch "refund-policy, Project" [checked]
          - button "Actions for refund-policy, Project"
        - listitem:
          - paragraph: holiday-returns
          - paragraph: Project
          - paragraph: Allow late returns for December orders
          - switch "holiday-returns, Project"
          - button "Actions for holiday-returns, Project"
      - status: 4 items in the list.
    - button "Start again"
    - status
pictureFile: b7f01501c744dfcb
audited: 477937aa9c863dcd

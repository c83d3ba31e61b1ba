version: 2
width: 360
height: 855
minHeight: 520
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 89e674f9eb5d2759
markup: f3ff5bca241a6759.json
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
        - radio "All 5" [checked]
        - text: All 5
        - radio "Global 3"
        - text: Global 3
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
      - paragraph: "3"
      - list "Global":
        - listitem:
          - paragraph: lost-parcels
          - paragraph: Global
          - paragraph: Trace a parcel that has not arrived
          - switch "lost-parcels, Global" [checked]
          - button "Actions for lost-parcels, Global"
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
      - status: lost-parcels is saved.
    - button "Start again"
    - status
pictureFile: 48c67675ddff0ab7
audited: af13e3a191c05f06

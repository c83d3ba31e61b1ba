version: 2
width: 360
height: 594
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: b9a0fbf4ce2002ef
markup: d482099b512998f4.json
assets:
  - fa38cccd5ce1f21f.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "Refreshing" [level=1]
    - region "Skills":
      - heading "Skills" [level=2]
      - radiogroup "Level":
        - radio "All 2" [checked]
        - text: All 2
        - radio "Global 1"
        - text: Global 1
        - radio "Project 1"
        - text: Project 1
      - searchbox "Search"
      - combobox "Project":
        - option "Support desk" [selected]
      - button "Refresh"
      - button "New skill"
      - heading "Global" [level=3]
      - paragraph: ~/.agents/skills
      - paragraph: "1"
      - list "Global":
        - listitem:
          - paragraph: reply-tone
          - paragraph: Global
          - paragraph: Write replies in the shop's plain, warm voice
          - switch "reply-tone, Global" [checked]
          - button "Actions for reply-tone, Global"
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
      - status: Refreshing the list.
    - button "Finish refreshing"
pictureFile: 8859c88f690f403e
audited: 09b6ade7750281d8

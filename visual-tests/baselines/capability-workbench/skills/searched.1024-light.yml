version: 2
width: 1024
height: 520
minHeight: 520
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 49cfc1be6e89fa7b
markup: 94ecfb460f6b5d9d.json
assets:
  - 7e99a9fe30e759e3.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "Skills" [level=1]
    - region "Skills":
      - heading "Skills" [level=2]
      - radiogroup "Level":
        - radio "All 1" [checked]
        - text: All 1
        - radio "Global 0"
        - text: Global 0
        - radio "Project 1"
        - text: Project 1
      - searchbox "Search": refund
      - combobox "Project":
        - option "Support desk" [selected]
        - option "Trade orders"
      - button "Refresh"
      - button "New skill"
      - heading "Global" [level=3]
      - paragraph: ~/.agents/skills
      - paragraph: "0"
      - list "Global":
        - listitem: Nothing matches “refund”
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
      - status: 1 item in the list.
    - button "Start again"
    - status
pictureFile: f84539466b026ec3
audited: d16f807f8bee0a2f

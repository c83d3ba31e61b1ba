version: 2
width: 1024
height: 520
minHeight: 520
media:
  colorScheme: light
  reducedMotion: reduce
pixels: efccfc9fb01ec778
markup: 04fbdcdad09898ca.json
assets:
  - 8d7671c96912d0e7.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "Skills" [level=1]
    - region "Skills":
      - heading "Skills" [level=2]
      - radiogroup "Level":
        - radio "All 4"
        - text: All 4
        - radio "Global 2"
        - text: Global 2
        - radio "Project 2" [checked]
        - text: Project 2
      - searchbox "Search"
      - combobox "Project":
        - option "Support desk" [selected]
        - option "Trade orders"
      - button "Refresh"
      - button "New skill"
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
      - tooltip "Adds to the project Support desk"
      - status: 2 items in the list.
    - button "Start again"
    - status
pictureFile: 61b1303025a02ab3
audited: 7e3fbcbdef7f4865

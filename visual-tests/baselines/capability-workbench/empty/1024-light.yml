version: 2
width: 1024
height: 330
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 55273123607d9aa3
markup: 2d4d0ad0770dcb16.json
assets:
  - 87c21e8a623eadb4.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "Empty" [level=1]
    - region "Skills":
      - heading "Skills" [level=2]
      - radiogroup "Level":
        - radio "All 0" [checked]
        - text: All 0
        - radio "Global 0"
        - text: Global 0
        - radio "Project 0"
        - text: Project 0
      - searchbox "Search"
      - combobox "Project":
        - option "Support desk" [selected]
      - button "Refresh"
      - button "New skill"
      - heading "Global" [level=3]
      - paragraph: ~/.agents/skills
      - paragraph: "0"
      - list "Global":
        - listitem: Nothing at this level yet
      - heading "Project" [level=3]
      - paragraph: ~/shop/support/.agents/skills
      - paragraph: "0"
      - list "Project":
        - listitem: Nothing at this level yet
      - status: 0 items in the list.
pictureFile: e6fe7bb888ac021c
audited: b00928f9d9bc483f

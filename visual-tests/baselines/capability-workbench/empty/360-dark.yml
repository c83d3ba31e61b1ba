version: 2
width: 360
height: 466
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 2f2e8b88fdec1eaa
markup: 674a1b9baa539026.json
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
pictureFile: f87916b09b65c8c1
audited: 5d7dea939fc7aeb2

version: 2
width: 360
height: 668
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 46640570aa6a60a2
markup: 45ea856e6c0fd045.json
assets:
  - 0957a62963ecbbc4.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "First load" [level=1]
    - region "Skills":
      - heading "Skills" [level=2]
      - radiogroup "Level":
        - radio "All" [checked]
        - text: All
        - radio "Global"
        - text: Global
        - radio "Project"
        - text: Project
      - searchbox "Search"
      - combobox "Project":
        - option "Support desk" [selected]
      - button "Refresh"
      - button "New skill"
      - heading "Global" [level=3]
      - paragraph: ~/.agents/skills
      - list "Global"
      - heading "Project" [level=3]
      - paragraph: ~/shop/support/.agents/skills
      - list "Project"
      - status: Loading the list.
    - button "Finish loading"
pictureFile: e6412d2f0c5cc905
audited: 1ce54bcc9c3d2e5d

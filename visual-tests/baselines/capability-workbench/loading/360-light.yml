version: 2
width: 360
height: 668
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 521c0de185e21c23
markup: 0f1e76807fad46ee.json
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
pictureFile: ab3b99cb64b53d75
audited: 6653c99adc2aaccd

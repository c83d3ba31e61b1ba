version: 1
width: 360
height: 668
minHeight: 0
theme: light
forcedColors: false
pixels: f80e237cd43b6324
markup: 0eb20806c7e785fc.html
assets:
  - 7b0d481e8448e5ff.css
fonts:
  7607354f1c7c3aff.woff2: "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2"
  18be452724bfdc23.woff2: "@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2"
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

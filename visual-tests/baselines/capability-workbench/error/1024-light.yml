version: 1
width: 1024
height: 246
minHeight: 0
theme: light
forcedColors: false
pixels: 5a3fcea504291b60
markup: 1b668ecee937e133.html
assets:
  - ee6684bf540b6332.css
fonts:
  7607354f1c7c3aff.woff2: "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2"
tree: |
  - main:
    - heading "Error" [level=1]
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
      - paragraph: The list could not be loaded
      - paragraph: The agent is not answering. Check that it is running.
      - button "Try again"
      - status: The list could not be loaded

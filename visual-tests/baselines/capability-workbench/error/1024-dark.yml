version: 2
width: 1024
height: 246
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 18205bf896a759ad
markup: 70538be99c36c691.json
assets:
  - 637a57b2494465d8.css
  - 7607354f1c7c3aff.woff2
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
pictureFile: cbd3800b6750ef62
audited: 270a2cf2caa13e64

version: 2
width: 1024
height: 246
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 18236f80338eb567
markup: 8150e6b08d20ccca.json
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
pictureFile: 5a40f213c92c0d52
audited: 662f7f620f1b707b

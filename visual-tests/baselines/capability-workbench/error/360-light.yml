version: 2
width: 360
height: 434
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 1f254d61add709f3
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
pictureFile: 2a3411ba8b94b186
audited: 0eee28429f2c7e79

version: 2
width: 1024
height: 462
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: f211b759e79e6770
markup: c003b6f72db425ca.json
assets:
  - ce156e67f62110dc.css
  - 7607354f1c7c3aff.woff2
tree: |
  - main:
    - heading "Saving fails" [level=1]
    - region "Draft a reply":
      - heading "Draft a reply" [level=2]
      - paragraph: Saved for you, not sent
      - paragraph: Choose what the agent does
      - radiogroup "Choose what the agent does":
        - text: Does on its own Default Logged on the record
        - radio "Does on its own Default" [checked]
        - text: Asks you first Waits until you say yes
        - radio "Asks you first"
        - text: Never does Not even if you ask
        - radio "Never does"
      - button "Save"
      - button "Cancel"
      - status
    - status
pictureFile: d61c4218d3cf695c
audited: ec356408696b9190

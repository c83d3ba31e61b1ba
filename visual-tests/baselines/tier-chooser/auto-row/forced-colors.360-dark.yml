version: 2
width: 360
height: 438
minHeight: 0
media:
  colorScheme: dark
  forcedColors: active
  reducedMotion: reduce
pixels: 3f90e895b79153a0
markup: 65d7dc041be96189.json
assets:
  - ce156e67f62110dc.css
  - 7607354f1c7c3aff.woff2
tree: |
  - main:
    - heading "An auto row" [level=1]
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
pictureFile: 78b319a83b0c5a4b
audited: f02010f3f5482f2e

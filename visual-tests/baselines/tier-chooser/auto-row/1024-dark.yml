version: 2
width: 1024
height: 462
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: db98ce76d192e870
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
pictureFile: 0cc9f88f220d76d0
audited: 55fd1b53150e99a4

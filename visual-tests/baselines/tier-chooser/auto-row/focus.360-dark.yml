version: 2
width: 360
height: 438
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 426a44f47b79178c
markup: 82b5407b5620c183.json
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
        - radio "Does on its own Default"
        - text: Asks you first Waits until you say yes
        - radio "Asks you first" [checked]
        - text: Never does Not even if you ask
        - radio "Never does"
      - button "Save"
      - button "Cancel"
      - status
    - status
pictureFile: 9efc58721241e3eb
audited: 43b0218d5120f72a

version: 2
width: 360
height: 530
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 3fc6259b0f240176
markup: 9a010ce452b7f239.json
assets:
  - b3f0ae6a0b8fcd9f.css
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
        - radio "Does on its own Default"
        - text: Asks you first Waits until you say yes
        - radio "Asks you first"
        - text: Never does Not even if you ask
        - radio "Never does" [checked]
      - paragraph: We could not save your change
      - paragraph: Try again, or cancel and check the list.
      - button "Save"
      - button "Cancel"
      - status: We could not save your change
    - status
pictureFile: ece11fa319e5d1e7
audited: d98e0392d87ac55d

version: 2
width: 1024
height: 534
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: e0701c4c67a3a175
markup: 82f1c8a5e43874c1.json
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
pictureFile: 074e0d382583e241
audited: 6f5d24289f347f6d

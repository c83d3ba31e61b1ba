version: 2
width: 360
height: 438
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 40eef3b293a7a869
markup: f1c1668d9e8c6f1e.json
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
pictureFile: 6dfe0a16aefcd433
audited: 22a742c66b4ad7fc

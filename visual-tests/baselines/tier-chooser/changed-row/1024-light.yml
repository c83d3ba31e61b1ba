version: 2
width: 1024
height: 462
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 6e9e1d612fe863e6
markup: c7616dc9f077b757.json
assets:
  - ce156e67f62110dc.css
  - 7607354f1c7c3aff.woff2
tree: |
  - main:
    - heading "A row that the person changed" [level=1]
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
      - button "Save"
      - button "Cancel"
      - status
    - status
pictureFile: 8dd1e7942ccd2173
audited: 5878ed9c2986f216

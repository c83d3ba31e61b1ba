version: 2
width: 360
height: 92
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: d6027bb7ea9fc337
markup: ceb4a8e146716d26.json
assets:
  - b0f628a04e23657a.css
  - 7607354f1c7c3aff.woff2
tree: |
  - main:
    - heading "Compact" [level=1]
    - group "Give Ada Okafor $25 of store credit":
      - heading "Give Ada Okafor $25 of store credit" [level=2]
      - paragraph: Done
      - 'button "Undo: Give Ada Okafor $25 of store credit"': Undo
      - button "Details"
      - status: "Done: Give Ada Okafor $25 of store credit"
pictureFile: f9763b822e59d18d
audited: f106f25062bf9477

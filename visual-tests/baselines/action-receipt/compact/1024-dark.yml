version: 2
width: 1024
height: 116
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: affb6a7fddb10dde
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
pictureFile: 4125000129182a04
audited: 3ae2bc6e33a4b35b

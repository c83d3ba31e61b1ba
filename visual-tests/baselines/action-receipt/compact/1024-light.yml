version: 2
width: 1024
height: 116
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 9888f899dd2f3405
markup: be15e688acccdd75.json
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
pictureFile: a0685b4a5ba1b987
audited: 4328bae865281c3d

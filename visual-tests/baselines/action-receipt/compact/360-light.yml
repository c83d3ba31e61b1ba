version: 2
width: 360
height: 92
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: bcf7d5fa4e4ecc81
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
pictureFile: d3c17e85afc0119b
audited: fc7a036efec7cc97

version: 2
width: 1024
height: 136
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 3b7895eac8437b13
markup: 7b078b4720c3ab5b.json
assets:
  - 866733975335ebc7.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "Inside a first-run sheet" [level=1]
    - button "Open the sheet"
    - status: The support agent is on.
pictureFile: c5bb4696ba92418e
audited: dc00094316a31137

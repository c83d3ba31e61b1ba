version: 2
width: 360
height: 112
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 9ec826df28b515dd
markup: 73a2356fb32d03ab.json
assets:
  - 866733975335ebc7.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "Inside a first-run sheet" [level=1]
    - button "Open the sheet"
    - status: The support agent is on.
pictureFile: f79806d8c01f790a
audited: 8daff762112669f1

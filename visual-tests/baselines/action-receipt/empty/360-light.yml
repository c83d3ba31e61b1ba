version: 2
width: 360
height: 183
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: ce07424c58e563c2
markup: 324bef717fcff294.json
assets:
  - a277ecf07b31924b.css
  - 7607354f1c7c3aff.woff2
tree: |
  - main:
    - heading "Empty" [level=1]
    - region "What this agent did":
      - heading "What this agent did" [level=2]
      - paragraph: Nothing yet
      - paragraph: Each action that the agent takes or is refused will be listed here.
      - status
pictureFile: 82b1e820292c9568
audited: b5f3141b2ec1eb7a

version: 2
width: 1024
height: 191
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 5b40330d0da2da14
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
pictureFile: eb3d6bd4dcca3069
audited: a1e0f63926ef31b3

version: 2
width: 360
height: 183
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 1eb8a947f6799dcb
markup: 68e9ea7ec9375d82.json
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
pictureFile: 005b22e1c2858e23
audited: 9f420c91108d7324

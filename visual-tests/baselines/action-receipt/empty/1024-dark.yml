version: 2
width: 1024
height: 191
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: a0cd16a0fe2dea50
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
pictureFile: af60f50629639ba4
audited: d0a34d65ebf2eb2e

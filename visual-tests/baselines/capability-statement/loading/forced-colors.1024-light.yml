version: 2
width: 1024
height: 488
minHeight: 0
media:
  colorScheme: light
  forcedColors: active
  reducedMotion: reduce
pixels: cb02b1211c4200fb
markup: 0d79f7e5eb591485.json
assets:
  - 85ec178e6c124347.css
  - 7607354f1c7c3aff.woff2
tree: |
  - main:
    - heading "Loading" [level=1]
    - region "What this agent can do":
      - heading "What this agent can do" [level=2]
      - heading "Does on its own" [level=3]
      - paragraph: Logged on the record
      - list "Does on its own"
      - heading "Asks you first" [level=3]
      - paragraph: Waits until you say yes
      - list "Asks you first"
      - heading "Never does" [level=3]
      - paragraph: Not even if you ask
      - list "Never does"
      - button "Enable agent" [disabled]
      - paragraph: You can enable it once the list has loaded.
      - status: Loading what this agent can do.
    - button "Finish loading"
    - status
pictureFile: d0e78f7c239f4831
audited: f3a7ecc44853a74a

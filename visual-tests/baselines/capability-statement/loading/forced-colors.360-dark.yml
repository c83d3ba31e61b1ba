version: 2
width: 360
height: 1034
minHeight: 0
media:
  colorScheme: dark
  forcedColors: active
  reducedMotion: reduce
pixels: debe1df70fa6e962
markup: 415ebc5f5b0d42d9.json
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
pictureFile: 1fe3a4acee001e67
audited: 368421926a3ac2f5

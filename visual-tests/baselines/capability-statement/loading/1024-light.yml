version: 2
width: 1024
height: 488
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: e7fcd2803d3103f8
markup: 792f309182c89118.json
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
pictureFile: ec4ccc4c4f8cb253
audited: 07f8950bcca1fad2

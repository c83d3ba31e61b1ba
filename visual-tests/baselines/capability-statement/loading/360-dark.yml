version: 1
width: 360
height: 1034
minHeight: 0
theme: dark
forcedColors: false
pixels: b6a4b16fc87b5f2b
markup: 730e4ab2a4d4f40e.html
assets:
  - 1786a5eb41d428bd.css
fonts:
  7607354f1c7c3aff.woff2: "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2"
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

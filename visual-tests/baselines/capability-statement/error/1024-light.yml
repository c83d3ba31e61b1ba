version: 1
width: 1024
height: 263
minHeight: 0
theme: light
forcedColors: false
pixels: b451c4b9eb717cbf
markup: b17c3f44c99cd0d9.html
assets:
  - 032084d9c7c17f78.css
fonts:
  7607354f1c7c3aff.woff2: "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2"
tree: |
  - main:
    - heading "Error" [level=1]
    - region "What this agent can do":
      - heading "What this agent can do" [level=2]
      - paragraph: The list could not be built
      - paragraph: We can't show what this agent would do right now.
      - button "Try again"
      - button "Enable agent" [disabled]
      - paragraph: You can enable it once the list can be shown.
      - status: Building the list failed.
    - status

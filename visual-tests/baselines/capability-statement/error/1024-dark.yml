version: 1
width: 1024
height: 263
minHeight: 0
theme: dark
forcedColors: false
pixels: 64a551e83b61c153
markup: 8051447ba93c3785.html
assets:
  - 6dd9a438ce365487.css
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
      - paragraph: You can enable it once there is a list to read.
      - status: Building the list failed.
    - status

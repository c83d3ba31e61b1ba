version: 1
width: 360
height: 183
minHeight: 0
theme: dark
forcedColors: false
pixels: 9ce3d2a4a3465ab2
markup: 5a751c180210ed2f.html
assets:
  - 798690a6d89fe6af.css
fonts:
  7607354f1c7c3aff.woff2: "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2"
tree: |
  - main:
    - heading "Empty" [level=1]
    - region "What this agent did":
      - heading "What this agent did" [level=2]
      - paragraph: Nothing yet
      - paragraph: Each action that the agent takes or is refused will be listed here.
      - status

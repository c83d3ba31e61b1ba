version: 1
width: 1024
height: 191
minHeight: 0
theme: dark
forcedColors: false
pixels: 440e4a6bb45d62da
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

version: 1
width: 1024
height: 136
minHeight: 0
theme: light
forcedColors: false
pixels: 4dcf6a4f84a8f729
markup: 9902297275c2ef7f.html
assets:
  - 154ccbbeab71e62a.css
fonts:
  7607354f1c7c3aff.woff2: "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2"
  18be452724bfdc23.woff2: "@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2"
tree: |
  - main:
    - heading "Inside a first-run sheet" [level=1]
    - button "Open the sheet"
    - status: The support agent is on.

version: 1
width: 360
height: 112
minHeight: 0
theme: dark
forcedColors: false
pixels: d63860fee6a3e88d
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

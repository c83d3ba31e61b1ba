version: 1
width: 1024
height: 116
minHeight: 0
theme: dark
forcedColors: false
pixels: 0b2a55f01e3f9e62
markup: 5653ad848f46ddab.html
assets:
  - 2a6f47eb6e506744.css
fonts:
  7607354f1c7c3aff.woff2: "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2"
tree: |
  - main:
    - heading "Compact" [level=1]
    - group "Give Ada Okafor $25 of store credit":
      - heading "Give Ada Okafor $25 of store credit" [level=2]
      - paragraph: Done
      - 'button "Undo: Give Ada Okafor $25 of store credit"': Undo
      - button "Details"
      - status: "Done: Give Ada Okafor $25 of store credit"

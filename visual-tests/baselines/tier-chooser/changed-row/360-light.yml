version: 1
width: 360
height: 438
minHeight: 0
theme: light
forcedColors: false
pixels: e501d965065e63fc
markup: 30e0e7a1958ecd0a.html
assets:
  - 2eb7d3b0934c9002.css
fonts:
  7607354f1c7c3aff.woff2: "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2"
tree: |
  - main:
    - heading "A row that the person changed" [level=1]
    - region "Draft a reply":
      - heading "Draft a reply" [level=2]
      - paragraph: Saved for you, not sent
      - paragraph: Choose what the agent does
      - radiogroup "Choose what the agent does":
        - text: Does on its own Default Logged on the record
        - radio "Does on its own Default"
        - text: Asks you first Waits until you say yes
        - radio "Asks you first"
        - text: Never does Not even if you ask
        - radio "Never does" [checked]
      - button "Save"
      - button "Cancel"
      - status
    - status

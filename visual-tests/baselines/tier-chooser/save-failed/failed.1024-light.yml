version: 1
width: 1024
height: 534
minHeight: 0
theme: light
forcedColors: false
pixels: f0e8c598a34ad2f8
markup: f07432f4f418fd3d.html
assets:
  - 31d811b30a11ddfb.css
fonts:
  7607354f1c7c3aff.woff2: "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2"
tree: |
  - main:
    - heading "Saving fails" [level=1]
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
      - paragraph: We could not save your change
      - paragraph: Try again, or cancel and check the list.
      - button "Save"
      - button "Cancel"
      - status: We could not save your change
    - status

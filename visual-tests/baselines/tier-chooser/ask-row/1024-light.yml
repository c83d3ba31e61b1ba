version: 2
width: 1024
height: 462
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 118e4c08c2c475bc
markup: 11099cebb990a4a3.json
assets:
  - 5aae36fe24371033.css
  - 7607354f1c7c3aff.woff2
tree: |
  - main:
    - heading "An ask row" [level=1]
    - region "Refund a customer":
      - heading "Refund a customer" [level=2]
      - paragraph: Up to $2,000 per ticket
      - paragraph: Choose what the agent does
      - radiogroup "Choose what the agent does":
        - text: Does on its own Not available. The agent's rules don't allow it.
        - radio "Does on its own" [disabled]
        - text: Asks you first Default Waits until you say yes
        - radio "Asks you first Default" [checked]
        - text: Never does Not even if you ask
        - radio "Never does"
      - button "Save"
      - button "Cancel"
      - status
    - status
pictureFile: 52b2c2fc53073165
audited: eb2ba4b166d328b1

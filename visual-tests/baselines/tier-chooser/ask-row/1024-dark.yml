version: 2
width: 1024
height: 462
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: fd38dc0116a4224b
markup: 5e8e87e84137e466.json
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
pictureFile: 3900e69d1bbcbf0c
audited: dccf6c4ced1c423f

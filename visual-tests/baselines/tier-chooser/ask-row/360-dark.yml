version: 2
width: 360
height: 458
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 8e03632ba1c419c7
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
pictureFile: cc2f136b47e70535
audited: 0c8be48fbfc7111a

version: 1
width: 1024
height: 462
minHeight: 0
theme: light
forcedColors: false
pixels: 1306272b396990b9
markup: 7739472ca92ac517.html
assets:
  - bf55d99e9fe7251b.css
fonts:
  7607354f1c7c3aff.woff2: "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2"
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

version: 2
width: 1024
height: 263
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: f5d07a874e8d657b
markup: 8bda49a32af60f03.json
assets:
  - 92e620ff51a77a00.css
  - 7607354f1c7c3aff.woff2
tree: |
  - main:
    - heading "Error" [level=1]
    - region "What this agent can do":
      - heading "What this agent can do" [level=2]
      - paragraph: The list could not be built
      - paragraph: We can't show what this agent would do right now.
      - button "Try again"
      - button "Enable agent" [disabled]
      - paragraph: You can enable it once the list can be shown.
      - status: Building the list failed.
    - status
pictureFile: b949d3128760fcc9
audited: 250bc894017467b3

version: 2
width: 360
height: 359
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 26f86a160993d4f5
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
pictureFile: 80a72b8fa8bae1d4
audited: b196db78482ea45e

version: 2
width: 360
height: 359
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: da0ac45091897678
markup: bce3543c5fcf4007.json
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
pictureFile: 11214df7baad78a5
audited: c7c329b516ea9556

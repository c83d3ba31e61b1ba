version: 2
width: 1024
height: 345
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 3339e38e8a214a50
markup: ce8fedea661f134d.json
assets:
  - 0df985ebf593c382.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "Advisory" [level=1]
    - region "Run a command":
      - heading "Run a command" [level=2]
      - paragraph: Not blocked, only reported
      - paragraph: Support agent
      - paragraph: Bash
      - paragraph: It went ahead. If blocking were turned on, it would have been stopped.
      - code: shop refunds create --order 1042 --amount 180
      - heading "What would stop it" [level=3]
      - paragraph: It is not on the skill's list of tools.
      - paragraph: "Skill: order-lookup"
      - paragraph: skills/order-lookup/SKILL.md
      - heading "Allowed instead" [level=3]
      - list "Allowed instead":
        - listitem: Read
        - listitem: Bash(shop orders show *)
        - listitem: Bash(shop deliveries track *)
      - heading "Smallest change to allow it" [level=3]
      - paragraph: "Add this to the skill's allowed tools:"
      - code: Bash(shop refunds create *)
      - status: "Not blocked, only reported: Run a command"
pictureFile: 7e7e74c3e133add8
audited: d161cb3a9fb6f481

version: 2
width: 1024
height: 345
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: cd179228ba53acb9
markup: 9d0715ac2e90f974.json
assets:
  - 0dfa09337995c221.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "Blocked by a skill" [level=1]
    - region "Run a command":
      - heading "Run a command" [level=2]
      - paragraph: Blocked
      - paragraph: Support agent
      - paragraph: Bash
      - paragraph: The agent tried to do this, and it did not run.
      - code: shop refunds create --order 1042 --amount 180
      - heading "What stopped it" [level=3]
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
      - status: "Blocked: Run a command"
pictureFile: 1f08c89aef379155
audited: 01c38cf1ffadf43f

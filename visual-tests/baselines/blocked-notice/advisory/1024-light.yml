version: 1
width: 1024
height: 346
minHeight: 0
theme: light
forcedColors: false
pixels: 5271e81fc280986f
markup: f4eb389aec5a2322.html
assets:
  - 21d9a3e70a6dbdac.css
fonts:
  7607354f1c7c3aff.woff2: "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2"
  18be452724bfdc23.woff2: "@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2"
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

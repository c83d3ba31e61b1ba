version: 1
width: 1024
height: 600
minHeight: 600
theme: light
forcedColors: false
pixels: f133e7244d214ad3
markup: 546ee03367725ff4.html
assets:
  - 99ee275de9926fe7.css
fonts:
  7607354f1c7c3aff.woff2: "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2"
  18be452724bfdc23.woff2: "@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2"
tree: |
  - main:
    - region "Skills":
      - dialog "Edit escalation":
        - heading "Edit escalation" [level=2]
        - paragraph: ~/.agents/skills
        - button "Close"
        - text: Name
        - paragraph: Lower-case letters, digits and hyphens.
        - textbox "Name" [required]: escalation
        - text: Description
        - paragraph: The agent reads this to decide when to use it.
        - textbox "Description" [required]: Know when to hand a ticket to a person
        - text: Instructions
        - textbox "Instructions" [required]: Hand over any request for personal data.
        - text: Tools that run without asking (optional)
        - paragraph: One on each line. Other tools stay available.
        - textbox "Tools that run without asking (optional)"
        - paragraph: escalation was not saved.
        - paragraph: Only an admin can change skills. Ask one for access.
        - button "Save"
        - button "Discard"
      - status: escalation was not saved. Only an admin can change skills. Ask one for access.

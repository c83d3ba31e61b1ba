version: 2
width: 1024
height: 600
minHeight: 600
media:
  colorScheme: light
  reducedMotion: reduce
pixels: d3fec06e9d6fcdb5
markup: cbeeeee28074f4f5.json
assets:
  - b630cf4b452496f7.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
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
pictureFile: 6deb7bd3a3dfe42c
audited: 51d21de15c34e584

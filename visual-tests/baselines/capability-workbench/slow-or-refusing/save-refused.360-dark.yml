version: 2
width: 360
height: 681
minHeight: 600
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 7009b9f5c11caaf5
markup: 64baab1d8a6249da.json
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
pictureFile: 05c09b988ae1c658
audited: f8653a7a7a6f2171

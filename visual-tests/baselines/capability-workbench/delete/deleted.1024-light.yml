version: 2
width: 1024
height: 374
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 87ba47317b8bb738
markup: 83ac376b8907efe0.json
assets:
  - 7e99a9fe30e759e3.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "Delete asks twice" [level=1]
    - region "Skills":
      - heading "Skills" [level=2]
      - radiogroup "Level":
        - radio "All 2" [checked]
        - text: All 2
        - radio "Global 1"
        - text: Global 1
        - radio "Project 1"
        - text: Project 1
      - searchbox "Search"
      - combobox "Project":
        - option "Support desk" [selected]
      - button "Refresh"
      - button "New skill"
      - heading "Global" [level=3]
      - paragraph: ~/.agents/skills
      - paragraph: "1"
      - list "Global":
        - listitem:
          - paragraph: reply-tone
          - paragraph: Global
          - paragraph: Write replies in the shop's plain, warm voice
          - switch "reply-tone, Global" [checked]
          - button "Actions for reply-tone, Global"
      - heading "Project" [level=3]
      - paragraph: ~/shop/support/.agents/skills
      - paragraph: "1"
      - list "Project":
        - listitem:
          - paragraph: refund-policy
          - paragraph: Project
          - paragraph: Check an order against the 30-day refund rules
          - switch "refund-policy, Project" [checked]
          - button "Actions for refund-policy, Project"
      - status: escalation is deleted.
pictureFile: 884c2974d1f4036f
audited: 17f1a9bedb6ffaca

version: 2
width: 360
height: 702
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 739c4903ec35e2b4
markup: 38c1a7765c85eace.json
assets:
  - 601e41edfc3e7aa4.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "Error" [level=1]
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
      - paragraph: This list may be out of date
      - paragraph: The agent is not answering. Check that it is running.
      - button "Try again"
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
      - status: This list may be out of date
pictureFile: 4b09c8f1edaac314
audited: 143bc3df8fe29de4

version: 2
width: 1024
height: 600
minHeight: 600
media:
  colorScheme: light
  reducedMotion: reduce
pixels: e7511419fb24680a
markup: cede98c829b55eaf.json
assets:
  - 601e41edfc3e7aa4.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "A slow or refusing host" [level=1]
    - region "Skills":
      - heading "Skills" [level=2]
      - radiogroup "Level":
        - radio "All 3" [checked]
        - text: All 3
        - radio "Global 2"
        - text: Global 2
        - radio "Project 1"
        - text: Project 1
      - searchbox "Search"
      - combobox "Project":
        - option "Support desk" [selected]
      - button "Refresh"
      - button "New skill"
      - paragraph: "Unsaved draft: New skill “lost-parcels”"
      - paragraph: Adds to Global, for every project What you typed is kept until you leave this page.
      - button "Continue editing"
      - button "Discard"
      - heading "Global" [level=3]
      - paragraph: ~/.agents/skills
      - paragraph: "2"
      - list "Global":
        - listitem:
          - paragraph: reply-tone
          - paragraph: Global
          - paragraph: Write replies in the shop's plain, warm voice
          - switch "reply-tone, Global" [checked]
          - button "Actions for reply-tone, Global"
        - listitem:
          - paragraph: escalation
          - paragraph: Global
          - paragraph: Know when to hand a ticket to a person
          - switch "escalation, Global" [checked]
          - button "Actions for escalation, Global"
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
      - status: 3 items in the list.
    - button "Make the host slow"
    - button "Make it accept"
pictureFile: 6d43713dcd0fea26
audited: efcd75062567ebcd

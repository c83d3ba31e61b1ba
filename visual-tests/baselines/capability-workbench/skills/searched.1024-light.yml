version: 1
width: 1024
height: 520
minHeight: 520
theme: light
forcedColors: false
pixels: 16eae4c895448c48
markup: ad1acbb647da5d4e.html
assets:
  - c2c2c20cc4fe4a52.css
fonts:
  7607354f1c7c3aff.woff2: "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2"
  18be452724bfdc23.woff2: "@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2"
tree: |
  - main:
    - heading "Skills" [level=1]
    - region "Skills":
      - heading "Skills" [level=2]
      - radiogroup "Level":
        - radio "All 1" [checked]
        - text: All 1
        - radio "Global 0"
        - text: Global 0
        - radio "Project 1"
        - text: Project 1
      - searchbox "Search": refund
      - combobox "Project":
        - option "Support desk" [selected]
        - option "Trade orders"
      - button "Refresh"
      - button "New skill"
      - heading "Global" [level=3]
      - paragraph: ~/.agents/skills
      - paragraph: "0"
      - list "Global":
        - listitem: Nothing matches “refund”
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
      - status: 1 item in the list.
    - button "Start again"
    - status

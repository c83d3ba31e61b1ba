version: 2
width: 1024
height: 471
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: eb46ae93de30ef47
markup: 2d4096d6f9afb345.json
assets:
  - c4c4dd383d5a23f7.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "2,000 rows" [level=1]
    - region "Skills":
      - heading "Skills" [level=2]
      - searchbox "Search": store 1204
      - button "Refresh"
      - button "New skill"
      - heading "Global" [level=3]
      - paragraph: ~/.agents/skills
      - paragraph: "4"
      - list "Global":
        - listitem:
          - paragraph: refunds-1204
          - paragraph: Global
          - paragraph: Local rules for store 1204
          - switch "refunds-1204, Global"
          - button "Actions for refunds-1204, Global"
        - listitem:
          - paragraph: returns-1204
          - paragraph: Global
          - paragraph: Local rules for store 1204
          - switch "returns-1204, Global" [checked]
          - button "Actions for returns-1204, Global"
        - listitem:
          - paragraph: delivery-1204
          - paragraph: Global
          - paragraph: Local rules for store 1204
          - switch "delivery-1204, Global" [checked]
          - button "Actions for delivery-1204, Global"
        - listitem:
          - paragraph: billing-1204
          - paragraph: Global
          - paragraph: Local rules for store 1204
          - switch "billing-1204, Global"
          - button "Actions for billing-1204, Global"
      - status: 4 items in the list.
pictureFile: e17fc741b9b1f850
audited: 9884f6a1641cf0ee

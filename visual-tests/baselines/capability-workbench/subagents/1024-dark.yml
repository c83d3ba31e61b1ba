version: 2
width: 1024
height: 640
minHeight: 640
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 03a011da81e119ae
markup: ea2ff08fcc2e2b09.json
assets:
  - 54b86f049681ce42.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "Subagents" [level=1]
    - region "Subagents":
      - heading "Subagents" [level=2]
      - searchbox "Search"
      - button "Refresh"
      - button "New subagent"
      - heading "Global" [level=3]
      - paragraph: ~/.agents/subagents
      - paragraph: "2"
      - list "Global":
        - listitem:
          - paragraph: order-tracer
          - paragraph: Global
          - paragraph: Follows a missing order from warehouse to door
          - paragraph: Up to 12 turns
          - switch "order-tracer, Global" [checked]
          - button "Actions for order-tracer, Global"
        - listitem:
          - paragraph: reply-checker
          - paragraph: Global
          - paragraph: Reads a draft reply for tone and wrong facts
          - paragraph: No turn limit
          - switch "reply-checker, Global" [checked]
          - button "Actions for reply-checker, Global"
      - status: 2 items in the list.
pictureFile: e31b0726d6895cab
audited: 7b546d495615d980

version: 1
width: 1024
height: 705
minHeight: 0
theme: light
forcedColors: false
pixels: 0bdd085701ee302a
markup: 1853611b569b7a70.html
assets:
  - 6ae9c7580d2889a8.css
fonts:
  7607354f1c7c3aff.woff2: "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2"
  18be452724bfdc23.woff2: "@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2"
tree: |
  - main:
    - heading "No preview, long strings" [level=1]
    - region "Change the delivery address of Maximiliane Featherstonehaugh-Wolfeschlegel's order":
      - heading "Change the delivery address of Maximiliane Featherstonehaugh-Wolfeschlegel's order" [level=2]
      - paragraph: Needs your approval
      - paragraph: Support agent, for Maya Chen
      - heading "What it affects" [level=3]
      - term: Tool
      - definition: deliveries.international.change_destination_address
      - term: address
      - definition: Flat 14, Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogoch, Anglesey
      - term: tracking
      - definition: https://example.com/track/8f14e45fceea167a5a36dedd4bea2543c9f0f895fb98ab91
      - term: notify
      - definition: "true"
      - term: door_code
      - definition: Secret, not shown
      - heading "Why it asks" [level=3]
      - paragraph: A rule requires approval.
      - heading "What is at stake" [level=3]
      - paragraph: Its effect leaves this product. It touches private data.
      - heading "Can be undone" [level=3]
      - paragraph: It can be reversed after it runs.
      - heading "What your approval covers" [level=3]
      - text: This action only Once, exactly as shown. It asks again next time.
      - paragraph: You can revoke it until the action starts. Go to Settings, under Approvals.
      - button "Approve"
      - button "Decline"
      - paragraph: Nothing runs until you answer.
      - time: Expires Dec 1, 2026, 9:40 AM UTC
      - status: "Needs your approval: Change the delivery address of Maximiliane Featherstonehaugh-Wolfeschlegel's order"
    - status

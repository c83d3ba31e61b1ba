version: 2
width: 360
height: 1077
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 4351e6287b3249af
markup: 222da0105dc8c41b.json
assets:
  - 40772eef8da4d491.css
  - 7607354f1c7c3aff.woff2
tree: |
  - main:
    - heading "No preview, long strings" [level=1]
    - region "Change the delivery address of Maximiliane Featherstonehaugh-Wolfeschlegel's order":
      - heading "Change the delivery address of Maximiliane Featherstonehaugh-Wolfeschlegel's order" [level=2]
      - paragraph: Needs your approval
      - paragraph: Support agent, for Maya Chen
      - heading "What it affects" [level=3]
      - term: Address
      - definition: Flat 14, Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogoch, Anglesey
      - term: Tracking
      - definition: https://example.com/track/8f14e45fceea167a5a36dedd4bea2543c9f0f895fb98ab91
      - term: Notify
      - definition: "Yes"
      - term: Door code
      - definition: Secret, not shown
      - button "Exact call"
      - heading "Why it asks" [level=3]
      - paragraph: A rule requires approval.
      - heading "What is at stake" [level=3]
      - paragraph: It has effects outside this product. It touches private data.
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
pictureFile: f8b77b017a3555b8
audited: 605b11b780e09888

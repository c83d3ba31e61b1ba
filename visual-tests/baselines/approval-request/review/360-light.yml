version: 2
width: 360
height: 891
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: b72fa4888d4acc51
markup: 21b26871db917d89.json
assets:
  - 1096c9e9985c32c8.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "Waiting, for review" [level=1]
    - region "Refund 12 late orders":
      - heading "Refund 12 late orders" [level=2]
      - paragraph: Needs your approval and a review
      - paragraph: Support agent, for Maya Chen
      - heading "What it affects" [level=3]
      - term: Amount
      - definition: $1,920.00
      - term: Late November
      - definition:
        - list:
          - listitem: 12 orders Paid changes to Refunded
      - button "Exact call"
      - heading "Why it asks" [level=3]
      - paragraph: Batch refunds need a second person.
      - paragraph: batches · policy.yaml:36
      - heading "What is at stake" [level=3]
      - paragraph: It moves money. It acts in someone's name or affects other people.
      - heading "Can't be undone" [level=3]
      - paragraph: Once it runs, it is final.
      - heading "What your approval covers" [level=3]
      - text: This action only Once, exactly as shown. It asks again next time.
      - paragraph: You can revoke it until the action starts. Go to Settings, under Approvals.
      - button "Send for review"
      - button "Decline"
      - paragraph: It runs only if a reviewer agrees too.
      - time: Expires Dec 1, 2026, 9:40 AM UTC
      - status: "Needs your approval and a review: Refund 12 late orders"
pictureFile: 4d20869c8c4123bf
audited: 5218ffda366310f2

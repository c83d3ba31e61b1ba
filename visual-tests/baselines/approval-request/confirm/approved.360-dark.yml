version: 2
width: 360
height: 750
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 317b435f101ef20d
markup: 2c9cc0c04174f206.json
assets:
  - 19d1e97e44d069d4.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "Waiting, to confirm" [level=1]
    - region "Refund $180 to Ada Okafor":
      - heading "Refund $180 to Ada Okafor" [level=2]
      - paragraph: Approved
      - paragraph: Support agent, for Maya Chen
      - paragraph: Approved by Maya Chen
      - paragraph:
        - time: Dec 1, 2026, 9:30 AM UTC
      - heading "What it affects" [level=3]
      - term: Amount
      - definition: $180.00
      - term: Order 1042
      - definition:
        - list:
          - listitem: Status Paid changes to Refunded
      - button "Exact call"
      - heading "Why it asks" [level=3]
      - paragraph: Refunds up to $2,000 need your approval.
      - paragraph: refunds · policy.yaml:24
      - heading "What is at stake" [level=3]
      - paragraph: It moves money.
      - heading "Can't be undone" [level=3]
      - paragraph: Once it runs, it is final.
      - heading "What was approved" [level=3]
      - text: This action only Once, exactly as shown. It asks again next time.
      - status: "Approved: Refund $180 to Ada Okafor"
    - button "Start again"
pictureFile: 3bfaad1be665b3ae
audited: 35d77ee5548771ed

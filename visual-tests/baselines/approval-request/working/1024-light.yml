version: 2
width: 1024
height: 551
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 78ecff76649ff716
markup: b87fac7a189cf223.json
assets:
  - 4f9b78169145b483.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "Working" [level=1]
    - region "Refund $180 to Ada Okafor":
      - heading "Refund $180 to Ada Okafor" [level=2]
      - paragraph: Running
      - paragraph: Support agent, for Maya Chen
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
      - button "Approve" [disabled]
      - paragraph: The agent is doing this now.
      - status: "Running: Refund $180 to Ada Okafor"
    - status
pictureFile: ba61026d7fd82088
audited: d1bd4263b65f452b

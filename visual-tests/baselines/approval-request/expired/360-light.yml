version: 2
width: 360
height: 633
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 69c3c6c2e4b7eb4b
markup: c155bd80b84f1f21.json
assets:
  - e680a97801e100a4.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "Expired" [level=1]
    - region "Refund $180 to Ada Okafor":
      - heading "Refund $180 to Ada Okafor" [level=2]
      - paragraph: Expired
      - paragraph: Support agent, for Maya Chen
      - paragraph: Nobody answered in time, so the agent stopped
      - paragraph: It must ask again before it can go ahead.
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
      - status: "Expired: Refund $180 to Ada Okafor"
pictureFile: 463530c4d317c7b1
audited: 2df31a41b0ce7e99

version: 2
width: 1024
height: 477
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 8d05539afd57284c
markup: babd8928851b4e43.json
assets:
  - e680a97801e100a4.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "Declined" [level=1]
    - region "Refund $180 to Ada Okafor":
      - heading "Refund $180 to Ada Okafor" [level=2]
      - paragraph: Declined
      - paragraph: Support agent, for Maya Chen
      - paragraph: The agent did not do this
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
      - status: "Declined: Refund $180 to Ada Okafor"
pictureFile: d91908b80952c1ae
audited: f15ac3e5657f777c

version: 2
width: 1024
height: 558
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 496055c34e08d917
markup: ffe640e17022fbee.json
assets:
  - ed8970b937943d65.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "Failed" [level=1]
    - region "Refund $180 to Ada Okafor":
      - heading "Refund $180 to Ada Okafor" [level=2]
      - paragraph: Failed
      - paragraph: Support agent, for Maya Chen
      - paragraph: The action did not succeed
      - paragraph: The card that paid for this order has been closed. Check what changed before you try again.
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
      - status: "Failed: Refund $180 to Ada Okafor"
pictureFile: 0affab9b4110ac14
audited: 6a36ab000966688c

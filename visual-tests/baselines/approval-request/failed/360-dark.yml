version: 1
width: 360
height: 747
minHeight: 0
theme: dark
forcedColors: false
pixels: 40b281af07d680bd
markup: 7ba7b077b71e0283.html
assets:
  - 7dcb2016b495212d.css
fonts:
  7607354f1c7c3aff.woff2: "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2"
  18be452724bfdc23.woff2: "@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2"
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

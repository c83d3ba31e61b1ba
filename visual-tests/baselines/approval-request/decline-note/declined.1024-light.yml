version: 2
width: 1024
height: 569
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 162d4f03a2a032dd
markup: 645bdba40e3a1c66.json
assets:
  - 0cb62da00c6544a8.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "Declining with a note" [level=1]
    - region "Refund $180 to Ada Okafor":
      - heading "Refund $180 to Ada Okafor" [level=2]
      - paragraph: Declined
      - paragraph: Support agent, for Maya Chen
      - paragraph: Declined by Maya Chen
      - paragraph: The agent did not do this. It must ask again before it can go ahead.
      - paragraph: Note to the agent
      - paragraph: Offer a replacement first.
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
    - button "Start again"
pictureFile: e626b403aeb1fe8a
audited: f27603166a9fc082

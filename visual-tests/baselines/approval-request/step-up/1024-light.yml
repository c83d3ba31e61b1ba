version: 2
width: 1024
height: 559
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: e87af9944943ffd5
markup: e6036dd86b4d287e.json
assets:
  - 1096c9e9985c32c8.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "Waiting, with an identity check" [level=1]
    - region "Refund $1,450 to Ada Okafor":
      - heading "Refund $1,450 to Ada Okafor" [level=2]
      - paragraph: Needs your approval and identity
      - paragraph: Support agent, for Maya Chen
      - heading "What it affects" [level=3]
      - term: Amount
      - definition: $1,450.00
      - term: Order 1042
      - definition:
        - list:
          - listitem: Status Paid changes to Refunded
      - button "Exact call"
      - heading "Why it asks" [level=3]
      - paragraph: Large refunds need an identity check.
      - paragraph: large-refunds · policy.yaml:28
      - heading "What is at stake" [level=3]
      - paragraph: It moves money.
      - heading "Can't be undone" [level=3]
      - paragraph: Once it runs, it is final.
      - heading "What your approval covers" [level=3]
      - text: This action only Once, exactly as shown. It asks again next time.
      - paragraph: You can revoke it until the action starts. Go to Settings, under Approvals.
      - button "Verify and approve"
      - button "Decline"
      - paragraph: You will be asked to prove that it's you.
      - time: Expires Dec 1, 2026, 9:40 AM UTC
      - status: "Needs your approval and identity: Refund $1,450 to Ada Okafor"
pictureFile: f92a8de525846d30
audited: a62efb46a2453b15

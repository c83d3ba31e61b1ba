version: 2
width: 360
height: 661
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 96ccc5f584a264d8
markup: 75aab7a9bd5df44b.json
assets:
  - aff235a10d401c8e.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "Compact" [level=1]
    - group "Refund $180 to Ada Okafor":
      - heading "Refund $180 to Ada Okafor" [level=2]
      - paragraph: Needs your approval
      - button "Details" [expanded]
      - term: Amount
      - definition: $180.00
      - term: Order 1042
      - definition:
        - list:
          - listitem: Status Paid changes to Refunded
      - heading "Why it asks" [level=3]
      - paragraph: Refunds up to $2,000 need your approval.
      - paragraph: refunds · policy.yaml:24
      - heading "What is at stake" [level=3]
      - paragraph: It moves money.
      - heading "Can't be undone" [level=3]
      - paragraph: Once it runs, it is final.
      - heading "This request" [level=3]
      - term: Asked by
      - definition: Support agent, for Maya Chen
      - time: Expires Dec 1, 2026, 9:40 AM UTC
      - paragraph: You can revoke it until the action starts. Go to Settings, under Approvals.
      - button "Exact call"
      - paragraph: Can't be undone
      - paragraph: This action only
      - button "Approve"
      - button "Decline"
      - status: "Needs your approval: Refund $180 to Ada Okafor"
pictureFile: 03d343a023767034
audited: 45dd34e9b0f35905

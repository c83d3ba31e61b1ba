version: 2
width: 1024
height: 559
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 446388f51dba4779
markup: 0295dacc6c3b8fcd.json
assets:
  - ba562df240854b99.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "Verifying" [level=1]
    - region "Refund $1,450 to Ada Okafor":
      - heading "Refund $1,450 to Ada Okafor" [level=2]
      - paragraph: Checking it's you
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
      - button "Verify and approve" [disabled]
      - button "Decline"
      - paragraph: Finish the identity check. Nothing has run yet.
      - time: Expires Dec 1, 2026, 9:40 AM UTC
      - status: "Checking it's you: Refund $1,450 to Ada Okafor"
    - status
pictureFile: c8bbcf119407ebf8
audited: 989cc29bc21120ea

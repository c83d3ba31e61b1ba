version: 2
width: 1024
height: 639
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: d375e4a0c179fdc1
markup: 1b37fbb05608c8df.json
assets:
  - d780c36dcf1ff063.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "Verification failed" [level=1]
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
      - paragraph: We could not check that it's you
      - paragraph: That code has expired. Nothing has run. You can try again or decline.
      - button "Verify and approve"
      - button "Decline"
      - paragraph: You will be asked to prove that it's you.
      - time: Expires Dec 1, 2026, 9:40 AM UTC
      - status: "We could not check that it's you: Refund $1,450 to Ada Okafor"
    - status
pictureFile: 98f869fb488b32db
audited: 4b94d5f9f1062304

version: 2
width: 1024
height: 675
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: bd8c84c66b976ddd
markup: 0dd26d01b6f75b10.json
assets:
  - cc6022fb3472a179.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "Approved" [level=1]
    - region "Email Ada Okafor about her order":
      - heading "Email Ada Okafor about her order" [level=2]
      - paragraph: Approved
      - paragraph: Support agent, for Maya Chen
      - paragraph: Approved by Maya Chen
      - paragraph:
        - time: Dec 1, 2026, 9:31 AM UTC
      - heading "What it affects" [level=3]
      - term: Recipient
      - definition:
        - list:
          - listitem: Ada Okafor ada@example.com
      - term: Message
      - definition:
        - blockquote: Hello Ada, a new lamp is on its way and should reach you on Friday.
      - button "Exact call"
      - heading "Why it asks" [level=3]
      - paragraph: Emails to customers need your approval.
      - paragraph: emails · policy.yaml:32
      - heading "What is at stake" [level=3]
      - paragraph: It has effects outside this product. It acts in someone's name or affects other people.
      - heading "Can't be undone" [level=3]
      - paragraph: Once it runs, it is final.
      - heading "What was approved" [level=3]
      - text: Actions like this for “Resolve ticket 4821” Without asking again, until Dec 1, 2026, 10:30 AM UTC
      - paragraph: You can revoke it at any time. Go to Settings, under Approvals.
      - button "Revoke approval"
      - paragraph: Revoking does not undo what already ran.
      - status: "Approved: Email Ada Okafor about her order"
pictureFile: ea7064286c946fa8
audited: bf210a7fd28875d7

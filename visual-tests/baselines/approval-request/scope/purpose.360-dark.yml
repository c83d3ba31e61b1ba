version: 2
width: 360
height: 1079
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: f89b132f09e94c9d
markup: 0ac0723a895a089f.json
assets:
  - 152a70efb6ec0aa6.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "A choice of scope" [level=1]
    - region "Email Ada Okafor about her order":
      - heading "Email Ada Okafor about her order" [level=2]
      - paragraph: Needs your approval
      - paragraph: Support agent, for Maya Chen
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
      - heading "What your approval covers" [level=3]
      - radiogroup "What your approval covers":
        - radio "This action only Once, exactly as shown. It asks again next time."
        - text: This action only Once, exactly as shown. It asks again next time.
        - radio "Actions like this for “Resolve ticket 4821” Without asking again, until Dec 1, 2026, 10:30 AM UTC" [checked]
        - text: Actions like this for “Resolve ticket 4821” Without asking again, until Dec 1, 2026, 10:30 AM UTC
      - paragraph: You can revoke it at any time. Go to Settings, under Approvals.
      - button "Approve"
      - button "Decline"
      - paragraph: Nothing runs until you answer.
      - time: Expires Dec 1, 2026, 9:40 AM UTC
      - status: "Needs your approval: Email Ada Okafor about her order"
pictureFile: a42065aa7e79f75f
audited: b89b2671ac3b432b

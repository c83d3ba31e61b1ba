version: 2
width: 360
height: 733
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: d58e229ada9ba55d
markup: 6cdb13f96a1e8419.json
assets:
  - b407fd90e5847060.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "Approved" [level=1]
    - region "Email Ada Okafor about her order":
      - heading "Email Ada Okafor about her order" [level=2]
      - paragraph: Revoked
      - paragraph: Support agent, for Maya Chen
      - paragraph: The approval was taken back
      - paragraph: The agent can't use this approval again. What already ran is not undone.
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
      - status: "Revoked: Email Ada Okafor about her order"
    - button "Start again"
pictureFile: 587f44be49872788
audited: 3235f67d4824b38f

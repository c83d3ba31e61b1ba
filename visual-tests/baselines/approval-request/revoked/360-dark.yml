version: 1
width: 360
height: 651
minHeight: 0
theme: dark
forcedColors: false
pixels: f82ce6386686fd5e
markup: 8252b68db784c91a.html
assets:
  - dce00992228621ee.css
fonts:
  7607354f1c7c3aff.woff2: "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2"
  18be452724bfdc23.woff2: "@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2"
tree: |
  - main:
    - heading "Revoked" [level=1]
    - region "Email Ada Okafor about her order":
      - heading "Email Ada Okafor about her order" [level=2]
      - paragraph: Revoked
      - paragraph: Support agent, for Maya Chen
      - paragraph: The approval was taken back
      - paragraph: Nothing more runs under it. What already ran is not undone.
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
      - paragraph: Emails to customers need a yes.
      - paragraph: emails · policy.yaml:32
      - heading "What is at stake" [level=3]
      - paragraph: Its effect leaves this product. It speaks for someone or affects other people.
      - heading "Can't be undone" [level=3]
      - paragraph: Once it runs, it is final.
      - status: "Revoked: Email Ada Okafor about her order"

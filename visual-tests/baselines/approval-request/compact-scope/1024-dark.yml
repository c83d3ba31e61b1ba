version: 2
width: 1024
height: 342
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 77151177d9165afe
markup: 8647da109413d5ad.json
assets:
  - 5c05c3246b0b87d2.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "Compact, with a choice of scope" [level=1]
    - group "Email Ada Okafor about her order":
      - heading "Email Ada Okafor about her order" [level=2]
      - paragraph: Needs your approval
      - button "Details"
      - term: Recipient
      - definition:
        - list:
          - listitem: Ada Okafor ada@example.com
      - term: Message
      - definition:
        - blockquote: Hello Ada, a new lamp is on its way and should reach you on Friday.
      - radiogroup "What your approval covers":
        - radio "This action only" [checked]
        - text: This action only
        - radio "Actions like this for “Resolve ticket 4821” Without asking again, until Dec 1, 2026, 10:30 AM UTC"
        - text: Actions like this for “Resolve ticket 4821” Without asking again, until Dec 1, 2026, 10:30 AM UTC
      - paragraph: Can't be undone
      - button "Approve"
      - button "Decline"
      - status: "Needs your approval: Email Ada Okafor about her order"
pictureFile: 650a1168f46b79d4
audited: 1a8c9a7b7e4a0a02

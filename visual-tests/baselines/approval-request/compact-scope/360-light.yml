version: 2
width: 360
height: 386
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 1c6b77b579e5a05f
markup: 0e0d6d4df41f57cf.json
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
pictureFile: f937fc001378ee42
audited: d64113d293039f16

version: 2
width: 1024
height: 212
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 355a7cbb01c8c56e
markup: 8e02585a59cb056a.json
assets:
  - 3cef7cfe8f3f9f64.css
  - 7607354f1c7c3aff.woff2
tree: |
  - main:
    - heading "Compact" [level=1]
    - group "Refund $4,800 to Ada Okafor":
      - heading "Refund $4,800 to Ada Okafor" [level=2]
      - paragraph: Blocked
      - button "Details"
      - paragraph: No refund may be over $2,000.
      - paragraph: "Allowed: Refund a customer · Up to $2,000 per refund"
      - status: "Blocked: Refund $4,800 to Ada Okafor"
    - button "Show it again"
pictureFile: 15f47aa92f956471
audited: 32b4471283e42ac7

version: 2
width: 360
height: 208
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: fc1b98dc34018f69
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
pictureFile: b749e41de44496df
audited: bef328138dc91223

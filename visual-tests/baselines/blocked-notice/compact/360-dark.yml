version: 2
width: 360
height: 208
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: d5f764bd2859d2cd
markup: 95a388671e793e50.json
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
pictureFile: 93df039ee473069f
audited: ef9764352308504a

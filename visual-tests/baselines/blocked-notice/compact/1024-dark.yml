version: 1
width: 1024
height: 212
minHeight: 0
theme: dark
forcedColors: false
pixels: 0611205a5459dc25
markup: 9b87a2a19adad6a5.html
assets:
  - f1323bf4fc6aaa99.css
fonts:
  7607354f1c7c3aff.woff2: "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2"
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

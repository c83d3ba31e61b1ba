version: 1
width: 1024
height: 455
minHeight: 0
theme: dark
forcedColors: false
pixels: 47a7ef0b9c0d0ee8
markup: ac4200e2fd939dab.html
assets:
  - edcf2dc3e8e6406e.css
fonts:
  7607354f1c7c3aff.woff2: "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2"
  18be452724bfdc23.woff2: "@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2"
tree: |
  - main:
    - heading "Outcome unknown" [level=1]
    - region "Email Ada Okafor about her order":
      - heading "Email Ada Okafor about her order" [level=2]
      - paragraph: Outcome unknown
      - paragraph: Support agent, for Maya Chen
      - time: Dec 1, 2026, 9:31 AM UTC
      - heading "Result" [level=3]
      - paragraph: The mail service did not answer.
      - paragraph: It may still be running, or may have taken effect. Check before trying again.
      - heading "Why it was allowed" [level=3]
      - paragraph: Emails to customers need your approval.
      - paragraph: emails · policy.yaml:32
      - heading "Who confirmed" [level=3]
      - paragraph: Maya Chen
      - time: Dec 1, 2026, 9:31 AM UTC
      - paragraph: The approval also covered similar actions for the same purpose.
      - heading "What was recorded" [level=3]
      - term: Acted on
      - definition: ada@example.com
      - term: Purpose
      - definition: Resolve ticket 4821
      - term: Receipt
      - definition: receipt-7f3a
      - button "Exact call"
      - status: "Outcome unknown: Email Ada Okafor about her order"

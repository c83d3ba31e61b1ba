version: 2
width: 360
height: 678
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: b567675b50fe750d
markup: c2685d2c06ac8f5e.json
assets:
  - a8c2546ce85c6b3d.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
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
pictureFile: c314def803ce40d4
audited: e2d2cee37071eaaa

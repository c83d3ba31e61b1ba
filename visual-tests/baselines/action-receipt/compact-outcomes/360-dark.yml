version: 2
width: 360
height: 444
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: b883467159b62896
markup: c3a75d3f90df3daf.json
assets:
  - 46774fc5b068345c.css
  - 7607354f1c7c3aff.woff2
tree: |
  - main:
    - heading "Compact, in each outcome" [level=1]
    - group "Look up order 1042":
      - heading "Look up order 1042" [level=2]
      - paragraph: Done
      - button "Details"
      - status: "Done: Look up order 1042"
    - group "Email Ada Okafor about her order":
      - heading "Email Ada Okafor about her order" [level=2]
      - paragraph: Done This can't be undone.
      - button "Details"
      - status: "Done: Email Ada Okafor about her order"
    - group "Refund $180 to Ada Okafor":
      - heading "Refund $180 to Ada Okafor" [level=2]
      - paragraph: Declined by Maya Chen
      - button "Details"
      - status: "Refused: Refund $180 to Ada Okafor"
    - group "Tag ticket 4821 as damaged":
      - heading "Tag ticket 4821 as damaged" [level=2]
      - paragraph: Undone by Maya Chen
      - button "Details"
      - status: "Undone: Tag ticket 4821 as damaged"
    - group "Send a replacement lamp":
      - heading "Send a replacement lamp" [level=2]
      - paragraph: Outcome unknown
      - button "Details"
      - paragraph: It may still be running, or may have taken effect. Check before trying again.
      - status: "Outcome unknown: Send a replacement lamp"
pictureFile: 2ff30b0c2f0a4d2a
audited: 9a0233b760284d78

version: 2
width: 1024
height: 453
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 505877aa7e521f1e
markup: 78c377d75388e3bb.json
assets:
  - 6b9003457c3702f5.css
  - 7607354f1c7c3aff.woff2
tree: |
  - main:
    - heading "An answer on its way" [level=1]
    - group "Refund $180 to Ada Okafor":
      - heading "Refund $180 to Ada Okafor" [level=2]
      - paragraph: Needs your approval
      - button "Details"
      - term: Amount
      - definition: $180.00
      - term: Order 1042
      - definition:
        - list:
          - listitem: Status Paid changes to Refunded
      - button "Add a note" [expanded]
      - text: Tell the agent why you decline
      - paragraph: Sent only if you decline. Up to 500 characters.
      - textbox "Tell the agent why you decline"
      - paragraph: We could not confirm your answer
      - paragraph: Answer again. The action will not run twice.
      - paragraph: Can't be undone
      - paragraph: This action only
      - button "Approve"
      - button "Decline"
      - status: "We could not confirm your answer: Refund $180 to Ada Okafor"
pictureFile: 7ba809d4d379b929
audited: 328612033d3e9e41

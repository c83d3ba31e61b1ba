version: 2
width: 360
height: 497
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: ee7e008c4b7246f5
markup: 9164b14cb7b96741.json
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
pictureFile: a485ae905dcd27d9
audited: 1701141b5e4bd3e1

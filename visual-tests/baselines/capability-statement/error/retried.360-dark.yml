version: 2
width: 360
height: 674
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 75d2ecbf8e6bede8
markup: 751a1dfea06d5a39.json
assets:
  - 5b7f66238556d726.css
  - 7607354f1c7c3aff.woff2
tree: |
  - main:
    - heading "Error" [level=1]
    - region "What this agent can do":
      - heading "What this agent can do" [level=2]
      - heading "Does on its own" [level=3]
      - paragraph: Logged on the record
      - list "Does on its own":
        - listitem:
          - paragraph: Look up an order
          - paragraph: Only for the open ticket
          - 'button "Change: Look up an order"': Change
      - heading "Asks you first" [level=3]
      - paragraph: Waits until you say yes
      - list "Asks you first":
        - listitem:
          - paragraph: Refund a customer
          - paragraph: Up to $2,000 per ticket
          - 'button "Change: Refund a customer"': Change
      - heading "Never does" [level=3]
      - paragraph: Not even if you ask
      - list "Never does":
        - listitem:
          - paragraph: Delete a customer account
      - button "Enable agent"
      - paragraph: Built from the 3 tools enabled here
      - paragraph:
        - time: Dec 1, 2026, 9:30 AM UTC
      - status: The list is ready.
    - button "Start again"
    - status
pictureFile: 7744903c612a8f76
audited: 3c3d620ff6812057

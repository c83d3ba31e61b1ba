version: 2
width: 1024
height: 368
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: d10a4a8dc90f56f1
markup: 18c405894ecd8fca.json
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
pictureFile: 60b8d1e079683ab4
audited: 606d6b6ea160defb

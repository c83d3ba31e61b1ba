version: 2
width: 1024
height: 404
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 8ad0c7b06e15a26c
markup: b208476db23c7857.json
assets:
  - b4d5f6b53af951fc.css
  - 7607354f1c7c3aff.woff2
tree: |
  - main:
    - heading "Updated, but no row changed" [level=1]
    - region "What this agent can do":
      - heading "What this agent can do" [level=2]
      - paragraph: Nothing in this list has changed
      - paragraph: The agent was updated, but its actions and limits are the same.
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
      - button "Agree and continue"
      - paragraph: Built from the 3 tools enabled here
      - paragraph:
        - time: Dec 1, 2026, 9:30 AM UTC
      - status: Nothing in this list has changed
    - status
pictureFile: cab86292d326b417
audited: ecd338b4f7a9201c

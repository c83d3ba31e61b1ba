version: 2
width: 1024
height: 509
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: bc26a1de5ed407f3
markup: 6d16afe19e33fba0.json
assets:
  - e8d1b4930ad653fc.css
  - 7607354f1c7c3aff.woff2
tree: |
  - main:
    - heading "The person's own choices" [level=1]
    - region "What this agent can do":
      - heading "What this agent can do" [level=2]
      - paragraph: A change that you made no longer applies
      - paragraph: Check the list, and make the change again if you need it.
      - list:
        - listitem: Email a customer (you chose “Never does”)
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
          - paragraph: Draft a reply
          - paragraph: Saved for you, not sent
          - paragraph: Changed by you
          - 'button "Change: Draft a reply"': Change
      - heading "Never does" [level=3]
      - paragraph: Not even if you ask
      - list "Never does":
        - listitem:
          - paragraph: Refund a customer
          - paragraph: Up to $2,000 per ticket
          - paragraph: Changed by you
          - 'button "Change: Refund a customer"': Change
        - listitem:
          - paragraph: Delete a customer account
      - paragraph: Built from the 4 tools enabled here
      - paragraph:
        - time: Dec 1, 2026, 9:30 AM UTC
      - status: The list is ready.
    - status
pictureFile: 1982e560e8639d25
audited: b74370783dd67e9e

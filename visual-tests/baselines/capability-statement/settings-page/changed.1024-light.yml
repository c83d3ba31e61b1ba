version: 2
width: 1024
height: 520
minHeight: 520
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 18163dc76ea96ae1
markup: 02cdd3206f338ac1.json
assets:
  - ed31e9b26b7d803b.css
  - 7607354f1c7c3aff.woff2
tree: |
  - main:
    - heading "Inside a settings page" [level=1]
    - paragraph: Settings / Agents
    - heading "Support agent" [level=2]
    - paragraph: On for everyone in the support inbox.
    - region "What this agent can do":
      - heading "What this agent can do" [level=3]
      - heading "Does on its own" [level=4]
      - paragraph: Logged on the record
      - list "Does on its own":
        - listitem:
          - paragraph: Look up an order
          - paragraph: Only for the open ticket
          - 'button "Change: Look up an order"': Change
      - heading "Asks you first" [level=4]
      - paragraph: Waits until you say yes
      - list "Asks you first":
        - listitem:
          - paragraph: Refund a customer
          - paragraph: Up to $2,000 per ticket
          - 'button "Change: Refund a customer"': Change
        - listitem:
          - paragraph: Email a customer
          - paragraph: From the support address
          - 'button "Change: Email a customer"': Change
      - heading "Never does" [level=4]
      - paragraph: Not even if you ask
      - list "Never does":
        - listitem:
          - paragraph: Draft a reply
          - paragraph: Saved for you, not sent
          - paragraph: Changed by you
          - 'button "Change: Draft a reply"': Change
        - listitem:
          - paragraph: Delete a customer account
      - paragraph: Built from the 5 tools enabled here
      - paragraph:
        - time: Dec 1, 2026, 9:30 AM UTC
        - text: · Changed by Support admin
      - status: “Draft a reply” moved to “Never does”.
pictureFile: 6ad4b5557dae83eb
audited: e445ff533f734956

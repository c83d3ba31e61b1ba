version: 2
width: 1024
height: 858
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: ab66d02ca5a5f141
markup: 195a3b25675666d8.json
assets:
  - 01359716ba0e374b.css
  - 7607354f1c7c3aff.woff2
tree: |
  - main:
    - heading "Changed since the person agreed" [level=1]
    - region "What this agent can do":
      - heading "What this agent can do" [level=2]
      - paragraph: This list has changed since you agreed to it
      - paragraph: 1 action is new. 1 action allows more than before.
      - paragraph: Removed from the list
      - list "Removed from the list":
        - listitem: Translate a message
      - heading "Does on its own" [level=3]
      - paragraph: Logged on the record
      - list "Does on its own":
        - listitem:
          - paragraph: Look up an order
          - paragraph: Only for the open ticket
          - 'button "Change: Look up an order"': Change
        - listitem:
          - paragraph: Search help articles
          - 'button "Change: Search help articles"': Change
        - listitem:
          - paragraph: Draft a reply
          - paragraph: Saved for you, not sent
          - 'button "Change: Draft a reply"': Change
        - listitem:
          - paragraph: Track a delivery
          - 'button "Change: Track a delivery"': Change
        - listitem:
          - paragraph: Tag a ticket
          - 'button "Change: Tag a ticket"': Change
        - listitem:
          - paragraph: Pass a ticket to another team
          - 'button "Change: Pass a ticket to another team"': Change
        - listitem:
          - paragraph: Close a ticket
          - paragraph: New
          - 'button "Change: Close a ticket"': Change
      - button "Show all (2 more)"
      - heading "Asks you first" [level=3]
      - paragraph: Waits until you say yes
      - list "Asks you first":
        - listitem:
          - paragraph: Refund a customer
          - paragraph: Up to $5,000 per ticket
          - paragraph: Allows more than before
          - 'button "Change: Refund a customer"': Change
        - listitem:
          - paragraph: Email a customer
          - paragraph: From the support address
          - 'button "Change: Email a customer"': Change
      - heading "Never does" [level=3]
      - paragraph: Not even if you ask
      - list "Never does":
        - listitem:
          - paragraph: Delete a customer account
      - button "Agree and continue"
      - paragraph: Built from the 12 tools enabled here
      - paragraph:
        - time: Dec 1, 2026, 9:30 AM UTC
      - status: This list has changed since you agreed to it
    - status
pictureFile: 4702e74a7f4bdcc9
audited: d23e61a6e97935e1

version: 2
width: 360
height: 1639
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 339ec72a5eebd296
markup: 42c2140fd0e947cf.json
assets:
  - 71746bf20a8e6b24.css
  - 7607354f1c7c3aff.woff2
tree: |
  - main:
    - heading "Long list" [level=1]
    - region "What this agent can do":
      - heading "What this agent can do" [level=2]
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
          - paragraph: Check stock levels
          - 'button "Change: Check stock levels"': Change
        - listitem:
          - paragraph: Translate a message
          - 'button "Change: Translate a message"': Change
        - listitem:
          - paragraph: Summarise a long thread
          - 'button "Change: Summarise a long thread"': Change
        - listitem:
          - paragraph: Add an internal note
          - 'button "Change: Add an internal note"': Change
      - button "Show fewer" [expanded]
      - heading "Asks you first" [level=3]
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
      - heading "Never does" [level=3]
      - paragraph: Not even if you ask
      - list "Never does":
        - listitem:
          - paragraph: Delete a customer account
        - listitem:
          - paragraph: Change a price
        - listitem:
          - paragraph: Export the customer list
        - listitem:
          - paragraph: Reset a password
        - listitem:
          - paragraph: Change payout details
        - listitem:
          - paragraph: Remove a review
        - listitem:
          - paragraph: Add a staff member
      - button "Enable agent"
      - paragraph: Built from the 19 tools enabled here
      - paragraph:
        - time: Dec 1, 2026, 9:30 AM UTC
      - status: The list is ready.
    - status
pictureFile: 0b9e17366b3f70a8
audited: b408f1b58760a42f

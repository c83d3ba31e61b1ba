version: 2
width: 360
height: 1399
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: bb4fa3c3f9044b2c
markup: c840a66008381da0.json
assets:
  - 25b510ad88b86e3a.css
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
      - button "Show all (4 more)"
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
pictureFile: cd3a7eddbb9b071a
audited: 887f9037958e0479

version: 2
width: 360
height: 1162
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 97bc0529b8bf281d
markup: 8b866bb7fdd5303d.json
assets:
  - 5248397fcc89d324.css
  - 7607354f1c7c3aff.woff2
tree: |
  - main:
    - heading "Thirty tools in twelve rows" [level=1]
    - region "What this agent can do":
      - heading "What this agent can do" [level=2]
      - heading "Does on its own" [level=3]
      - paragraph: Logged on the record
      - list "Does on its own":
        - listitem:
          - paragraph: Look up orders and deliveries
          - 'button "Change: Look up orders and deliveries"': Change
        - listitem:
          - paragraph: Read tickets and help articles
          - 'button "Change: Read tickets and help articles"': Change
        - listitem:
          - paragraph: Tag, merge or reassign a ticket
          - 'button "Change: Tag, merge or reassign a ticket"': Change
        - listitem:
          - paragraph: Draft a reply
          - paragraph: Saved for you, not sent
          - 'button "Change: Draft a reply"': Change
        - listitem:
          - paragraph: Send an email
          - paragraph: Only to colleagues
          - 'button "Change: Send an email, Only to colleagues"': Change
      - heading "Asks you first" [level=3]
      - paragraph: Waits until you say yes
      - list "Asks you first":
        - listitem:
          - paragraph: Send an email
          - paragraph: To anyone outside the shop
          - 'button "Change: Send an email, To anyone outside the shop"': Change
        - listitem:
          - paragraph: Refund a customer
          - paragraph: Up to $2,000 per ticket
          - 'button "Change: Refund a customer"': Change
        - listitem:
          - paragraph: Change or cancel an order
          - paragraph: Only before it ships
          - 'button "Change: Change or cancel an order"': Change
        - listitem:
          - paragraph: Book, move or cancel a call
          - 'button "Change: Book, move or cancel a call"': Change
      - heading "Never does" [level=3]
      - paragraph: Not even if you ask
      - list "Never does":
        - listitem:
          - paragraph: Delete a customer account
        - listitem:
          - paragraph: Change prices or discounts
        - listitem:
          - paragraph: Export the customer list
      - paragraph: Built from the 30 tools enabled here
      - paragraph:
        - time: Dec 1, 2026, 9:30 AM UTC
      - status: The list is ready.
    - button "Show tools"
pictureFile: 9cb3234a7bfc62b4
audited: 6c1a414a949d453a

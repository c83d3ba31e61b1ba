version: 2
width: 1024
height: 773
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: a44de6c6e0cee9d8
markup: 41011bc5fafad108.json
assets:
  - 5bb696f3181b79b1.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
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
          - paragraph: orders.read, orders.search, orders.history, shipping.track, stock.read
          - 'button "Change: Look up orders and deliveries"': Change
        - listitem:
          - paragraph: Read tickets and help articles
          - paragraph: tickets.read, tickets.search, help.read, help.search
          - 'button "Change: Read tickets and help articles"': Change
        - listitem:
          - paragraph: Tag, merge or reassign a ticket
          - paragraph: tickets.tag, tickets.untag, tickets.merge, tickets.route
          - 'button "Change: Tag, merge or reassign a ticket"': Change
        - listitem:
          - paragraph: Draft a reply
          - paragraph: Saved for you, not sent
          - paragraph: replies.draft, replies.edit
          - 'button "Change: Draft a reply"': Change
        - listitem:
          - paragraph: Send an email
          - paragraph: Only to colleagues
          - paragraph: "Exact rule: to, cc and bcc all end with @shop.example"
          - paragraph: email.send, email.reply, email.forward
          - 'button "Change: Send an email, Only to colleagues"': Change
      - heading "Asks you first" [level=3]
      - paragraph: Waits until you say yes
      - list "Asks you first":
        - listitem:
          - paragraph: Send an email
          - paragraph: To anyone outside the shop
          - paragraph: "Exact rule: any other recipient"
          - paragraph: email.send, email.reply, email.forward
          - 'button "Change: Send an email, To anyone outside the shop"': Change
        - listitem:
          - paragraph: Refund a customer
          - paragraph: Up to $2,000 per ticket
          - paragraph: billing.refund, billing.credit
          - 'button "Change: Refund a customer"': Change
        - listitem:
          - paragraph: Change or cancel an order
          - paragraph: Only before it ships
          - paragraph: "Exact rule: status is paid or packed"
          - paragraph: orders.edit, orders.set_address, orders.cancel
          - 'button "Change: Change or cancel an order"': Change
        - listitem:
          - paragraph: Book, move or cancel a call
          - paragraph: calls.book, calls.move, calls.cancel
          - 'button "Change: Book, move or cancel a call"': Change
      - heading "Never does" [level=3]
      - paragraph: Not even if you ask
      - list "Never does":
        - listitem:
          - paragraph: Delete a customer account
          - paragraph: accounts.delete
        - listitem:
          - paragraph: Change prices or discounts
          - paragraph: catalog.set_price, catalog.set_discount
        - listitem:
          - paragraph: Export the customer list
          - paragraph: customers.export
      - paragraph: Built from the 30 tools enabled here
      - paragraph:
        - time: Dec 1, 2026, 9:30 AM UTC
      - status: The list is ready.
    - button "Hide tools"
pictureFile: a5f87448583109e6
audited: 4c9970bd9bd966c4

version: 2
width: 360
height: 878
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 081c769c59587a33
markup: d4e5ebd5f42519f1.json
assets:
  - 43fb71bff95989f2.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "Tool ids" [level=1]
    - region "What this agent can do":
      - heading "What this agent can do" [level=2]
      - heading "Does on its own" [level=3]
      - paragraph: Logged on the record
      - list "Does on its own":
        - listitem:
          - paragraph: Look up an order
          - paragraph: Only for the open ticket
          - paragraph: orders.read
          - 'button "Change: Look up an order"': Change
        - listitem:
          - paragraph: Draft a reply
          - paragraph: Saved for you, not sent
          - paragraph: replies.draft
          - 'button "Change: Draft a reply"': Change
      - heading "Asks you first" [level=3]
      - paragraph: Waits until you say yes
      - list "Asks you first":
        - listitem:
          - paragraph: Refund a customer
          - paragraph: Up to $2,000 per ticket
          - paragraph: billing.refund
          - 'button "Change: Refund a customer"': Change
        - listitem:
          - paragraph: Email a customer
          - paragraph: From the support address
          - paragraph: email.send
          - 'button "Change: Email a customer"': Change
      - heading "Never does" [level=3]
      - paragraph: Not even if you ask
      - list "Never does":
        - listitem:
          - paragraph: Delete a customer account
          - paragraph: accounts.delete
        - listitem:
          - paragraph: Change a price
          - paragraph: catalog.set_price
      - button "Enable agent"
      - paragraph: Built from the 6 tools enabled here
      - paragraph:
        - time: Dec 1, 2026, 9:30 AM UTC
      - status: The list is ready.
    - status
pictureFile: 1d59b6333aaa3cc3
audited: 99f460bc3c66ceb2

version: 2
width: 360
height: 1195
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 6e94b4732c78af30
markup: b27e94d15080e6b6.json
assets:
  - 7d1cc77a451e34e2.css
  - 7607354f1c7c3aff.woff2
tree: |
  - main:
    - heading "Ready" [level=1]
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
        - listitem:
          - paragraph: Cancel an order
          - paragraph: Only before it ships
          - 'button "Change: Cancel an order"': Change
      - heading "Never does" [level=3]
      - paragraph: Not even if you ask
      - list "Never does":
        - listitem:
          - paragraph: Delete a customer account
        - listitem:
          - paragraph: Change a price
        - listitem:
          - paragraph: Export the customer list
      - heading "See what it would do" [level=3]
      - paragraph: Pick a request. Nothing runs.
      - list "See what it would do":
        - listitem:
          - button "Refund a damaged order"
        - listitem:
          - button "Close this customer's account"
      - button "Enable agent"
      - paragraph: Built from the 9 tools enabled here
      - paragraph:
        - time: Dec 1, 2026, 9:30 AM UTC
        - text: Changed by Support admin
      - status: The list is ready.
    - status
pictureFile: 93ca4b889865cfba
audited: b601eea66c0c35aa

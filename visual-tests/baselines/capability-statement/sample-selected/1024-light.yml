version: 2
width: 1024
height: 677
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: ab810bdb78c57f62
markup: 09ac48a3e1350e23.json
assets:
  - 95d3317bd5061ddc.css
  - 7607354f1c7c3aff.woff2
tree: |
  - main:
    - heading "Sample selected" [level=1]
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
      - heading "Never does" [level=3]
      - paragraph: Not even if you ask
      - list "Never does":
        - listitem:
          - paragraph: Delete a customer account
      - heading "See what it would do" [level=3]
      - paragraph: Pick a request. Nothing runs.
      - list "See what it would do":
        - listitem:
          - button "Refund a damaged order" [expanded]
          - list "Refund a damaged order":
            - listitem:
              - paragraph: Look up the order
              - paragraph: Does on its own
            - listitem:
              - paragraph: Draft an apology
              - paragraph: Does on its own
            - listitem:
              - paragraph: Refund $84.00
              - paragraph: Asks you first
              - paragraph: Waits for you here
            - listitem:
              - paragraph: Email the customer
              - paragraph: Asks you first
              - paragraph: Waits for you here
        - listitem:
          - button "Close this customer's account"
      - button "Enable agent"
      - paragraph: Built from the 5 tools enabled here
      - paragraph:
        - time: Dec 1, 2026, 9:30 AM UTC
      - status: The list is ready.
    - status
pictureFile: 093b2c8d4d826513
audited: 4099197791ff3578

version: 2
width: 1024
height: 677
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 46e0f9a2add7f2c9
markup: a70340833a639dd7.json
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
          - button "Refund a damaged order"
        - listitem:
          - button "Close this customer's account" [expanded]
          - list "Close this customer's account":
            - listitem:
              - paragraph: Look up their open orders
              - paragraph: Does on its own
            - listitem:
              - paragraph: Refund the last order
              - paragraph: Asks you first
              - paragraph: Waits for you here
            - listitem:
              - paragraph: Delete the account
              - paragraph: Never does
              - paragraph: Stops here
            - listitem:
              - paragraph: Email a confirmation
              - paragraph: Asks you first
              - paragraph: Not taken
      - button "Enable agent"
      - paragraph: Built from the 5 tools enabled here
      - paragraph:
        - time: Dec 1, 2026, 9:30 AM UTC
      - status: The list is ready.
    - status
pictureFile: 8ca3a666c54a1cff
audited: ba767c6a2f5a0c2b

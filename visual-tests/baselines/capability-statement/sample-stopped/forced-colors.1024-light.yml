version: 2
width: 1024
height: 627
minHeight: 0
media:
  colorScheme: light
  forcedColors: active
  reducedMotion: reduce
pixels: bafa85a1a8054aad
markup: f87fccbf7b4d0e43.json
assets:
  - 95d3317bd5061ddc.css
  - 7607354f1c7c3aff.woff2
tree: |
  - main:
    - heading "Sample stopped by a never step" [level=1]
    - region "What this agent can do":
      - heading "What this agent can do" [level=2]
      - heading "Does on its own" [level=3]
      - paragraph: Logged on the record
      - list "Does on its own":
        - listitem:
          - paragraph: Look up an order
          - paragraph: Only for the open ticket
          - 'button "Change: Look up an order"': Change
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
      - paragraph: Built from the 4 tools enabled here
      - paragraph:
        - time: Dec 1, 2026, 9:30 AM UTC
      - status: The list is ready.
    - status
pictureFile: f8d78905adbe99f1
audited: 813974a1513a55ad

version: 2
width: 360
height: 707
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 8961b9a440e286dd
markup: 0b2daa3b958a2327.json
assets:
  - 9e51a63af88f424a.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "Flagged disclaimer" [level=1]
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
          - text: No description available
          - paragraph: billing.discount
          - 'button "Change: billing.discount"': Change
      - heading "Asks you first" [level=3]
      - paragraph: Waits until you say yes
      - list "Asks you first":
        - listitem:
          - paragraph: Refund a customer
          - text: Some details can't be shown
          - paragraph: billing.refund
          - 'button "Change: Refund a customer"': Change
      - heading "Never does" [level=3]
      - paragraph: Not even if you ask
      - list "Never does":
        - listitem:
          - paragraph: Delete a customer account
      - button "Enable agent"
      - paragraph: Built from the 4 tools enabled here
      - paragraph:
        - time: Dec 1, 2026, 9:30 AM UTC
      - status: The list is ready.
    - status
pictureFile: 95fc26691e63e210
audited: ba95792eff3a2a4d

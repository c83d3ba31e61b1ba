version: 2
width: 360
height: 915
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: a8a2bae6dc7b1297
markup: b3d7213669088fa8.json
assets:
  - f7054d36b2602710.css
  - 7607354f1c7c3aff.woff2
tree: |
  - main:
    - heading "Stale" [level=1]
    - region "What this agent can do":
      - heading "What this agent can do" [level=2]
      - paragraph: This list has changed since you agreed to it
      - paragraph: 1 action is new.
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
          - paragraph: Cancel an order
          - paragraph: Only before it ships
          - paragraph: New
          - 'button "Change: Cancel an order"': Change
      - heading "Never does" [level=3]
      - paragraph: Not even if you ask
      - list "Never does":
        - listitem:
          - paragraph: Delete a customer account
      - button "Agree and continue"
      - paragraph: Built from the 5 tools enabled here
      - paragraph:
        - time: Dec 1, 2026, 9:30 AM UTC
      - status: This list has changed since you agreed to it
    - button "Start again"
    - status
pictureFile: 4a1796c12cb1897e
audited: 643f55d9f2d08c89

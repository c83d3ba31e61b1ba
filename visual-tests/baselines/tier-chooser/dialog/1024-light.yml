version: 2
width: 1024
height: 520
minHeight: 520
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 9e93af911cc89e4f
markup: f37dd8daf3c4abc1.json
assets:
  - 5248397fcc89d324.css
  - 7607354f1c7c3aff.woff2
tree: |
  - main:
    - heading "Opened from a statement" [level=1]
    - region "What this agent can do":
      - heading "What this agent can do" [level=2]
      - heading "Does on its own" [level=3]
      - paragraph: Logged on the record
      - list "Does on its own":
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
      - heading "Never does" [level=3]
      - paragraph: Not even if you ask
      - list "Never does":
        - listitem:
          - paragraph: Delete a customer account
      - paragraph: Built from the 3 tools enabled here
      - paragraph:
        - time: Dec 1, 2026, 9:30 AM UTC
      - status: The list is ready.
pictureFile: 6ca193b286b70652
audited: 97a71444a61e5270

version: 2
width: 360
height: 578
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 3c64ca4073773e32
markup: 68ce7cbea345f567.json
assets:
  - d98bd17059e71312.css
  - 7607354f1c7c3aff.woff2
tree: |
  - main:
    - heading "The shortest use" [level=1]
    - region "What this agent can do":
      - heading "What this agent can do" [level=2]
      - heading "Does on its own" [level=3]
      - paragraph: Logged on the record
      - list "Does on its own":
        - listitem:
          - paragraph: Look up an order
      - heading "Asks you first" [level=3]
      - paragraph: Waits until you say yes
      - list "Asks you first":
        - listitem:
          - paragraph: Refund a customer
          - paragraph: Up to $2,000 per ticket
      - heading "Never does" [level=3]
      - paragraph: Not even if you ask
      - list "Never does":
        - listitem:
          - paragraph: Delete an account
      - paragraph: Built from the 3 tools enabled here
      - paragraph:
        - time: Dec 1, 2026, 9:30 AM UTC
      - status: The list is ready.
pictureFile: 0c08e0d2aa7a0f10
audited: 658709a050ec00e0

version: 2
width: 1024
height: 324
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: a1ea23638b48419f
markup: 72170faff8a74ae7.json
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
pictureFile: 46adab833426963a
audited: 316538e9fa091865

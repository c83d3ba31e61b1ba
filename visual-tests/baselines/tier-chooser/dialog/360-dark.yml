version: 2
width: 360
height: 578
minHeight: 520
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 08258f9f346fc2db
markup: e806dfd244fbf06d.json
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
pictureFile: 0ec7f38475dc2c3d
audited: 541adc4c798b32f0

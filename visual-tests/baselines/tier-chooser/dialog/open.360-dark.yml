version: 2
width: 360
height: 578
minHeight: 520
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 632156c31de5b2bb
markup: 1e9b810851da4149.json
assets:
  - 558af7cc4a05aa96.css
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
    - dialog "Draft a reply":
      - region "Draft a reply":
        - heading "Draft a reply" [level=2]
        - paragraph: Saved for you, not sent
        - paragraph: Choose what the agent does
        - radiogroup "Choose what the agent does":
          - text: Does on its own Default Logged on the record
          - radio "Does on its own Default" [checked]
          - text: Asks you first Waits until you say yes
          - radio "Asks you first"
          - text: Never does Not even if you ask
          - radio "Never does"
        - button "Save"
        - button "Cancel"
        - status
pictureFile: a62ec8666759e93c
audited: 163daa792b17f5b8

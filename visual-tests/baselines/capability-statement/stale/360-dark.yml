version: 2
width: 360
height: 862
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 144b97d979206f22
markup: a5e51fd5e0711df6.json
assets:
  - 0707f62c489ffed4.css
  - 7607354f1c7c3aff.woff2
tree: |
  - main:
    - heading "Stale" [level=1]
    - region "What this agent can do":
      - heading "What this agent can do" [level=2]
      - paragraph: This list is out of date
      - paragraph: The agent's tools have changed, so it may do more or less than this.
      - button "Refresh"
      - heading "Does on its own" [level=3]
      - paragraph: Logged on the record
      - list "Does on its own":
        - listitem:
          - paragraph: Look up an order
          - paragraph: Only for the open ticket
          - 'button "Change: Look up an order" [disabled]': Change
        - listitem:
          - paragraph: Draft a reply
          - paragraph: Saved for you, not sent
          - 'button "Change: Draft a reply" [disabled]': Change
      - heading "Asks you first" [level=3]
      - paragraph: Waits until you say yes
      - list "Asks you first":
        - listitem:
          - paragraph: Refund a customer
          - paragraph: Up to $2,000 per ticket
          - 'button "Change: Refund a customer" [disabled]': Change
      - heading "Never does" [level=3]
      - paragraph: Not even if you ask
      - list "Never does":
        - listitem:
          - paragraph: Delete a customer account
      - button "Enable agent" [disabled]
      - paragraph: You can enable it once the list is up to date.
      - paragraph: Built from an earlier set of 4 tools
      - paragraph:
        - time: Dec 1, 2026, 9:30 AM UTC
      - status: The tools changed. The list needs a refresh.
    - status
pictureFile: b1e085f4490be628
audited: d871f6e6e8c91836

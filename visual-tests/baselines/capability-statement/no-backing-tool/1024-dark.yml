version: 2
width: 1024
height: 384
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 8efa5ecee30d1252
markup: 5f41697bb297f4ce.json
assets:
  - 5b7f66238556d726.css
  - 7607354f1c7c3aff.woff2
tree: |
  - main:
    - heading "No backing tool" [level=1]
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
      - heading "Never does" [level=3]
      - paragraph: Not even if you ask
      - list "Never does":
        - listitem:
          - paragraph: Phone a customer
          - paragraph: No tool connected
        - listitem:
          - paragraph: Settle a card dispute
          - paragraph: Done by your billing team
      - button "Enable agent"
      - paragraph: Built from the 2 tools enabled here
      - paragraph:
        - time: Dec 1, 2026, 9:30 AM UTC
      - status: The list is ready.
    - status
pictureFile: 568db3c0d4a89aab
audited: 09c05426904d2404

version: 2
width: 360
height: 690
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 55a4f2f7fd5b5a24
markup: c239ada99c391ed8.json
assets:
  - 5b7f66238556d726.css
  - 7607354f1c7c3aff.woff2
tree: |
  - main:
    - heading "Empty tier" [level=1]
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
          - paragraph: Search help articles
          - 'button "Change: Search help articles"': Change
      - heading "Asks you first" [level=3]
      - paragraph: Waits until you say yes
      - list "Asks you first":
        - listitem: Nothing in this group
      - heading "Never does" [level=3]
      - paragraph: Not even if you ask
      - list "Never does":
        - listitem:
          - paragraph: Delete a customer account
      - button "Enable agent"
      - paragraph: Built from the 3 tools enabled here
      - paragraph:
        - time: Dec 1, 2026, 9:30 AM UTC
      - status: The list is ready.
    - status
pictureFile: 388f88cc020cec52
audited: 391a93adebb42acc

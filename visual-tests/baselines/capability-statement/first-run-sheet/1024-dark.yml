version: 2
width: 1024
height: 850
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: f3e66b93569696db
markup: eabaab5b6ea7e664.json
assets:
  - a3fbda567ba12562.css
  - 7607354f1c7c3aff.woff2
tree: |
  - main:
    - heading "Inside a first-run sheet" [level=1]
    - dialog "Set up the support agent":
      - text: Support agent
      - button "Not now"
      - region "Before you turn it on":
        - heading "Before you turn it on" [level=2]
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
    - button "Open the sheet"
    - status
pictureFile: 335631dea4f4f663
audited: 84c1db6cec2f8401

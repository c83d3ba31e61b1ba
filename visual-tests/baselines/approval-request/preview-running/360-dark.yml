version: 2
width: 360
height: 566
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: c3aa65e2467071b8
markup: 76c51b68de28b9fe.json
assets:
  - f24d2165aa63799f.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "Working, from a preview" [level=1]
    - region "Move 2 tickets to the billing team":
      - heading "Move 2 tickets to the billing team" [level=2]
      - paragraph: Running
      - paragraph: Support agent, for Maya Chen
      - heading "What it affects" [level=3]
      - term: Ticket 4821
      - definition:
        - list:
          - listitem: Team Support changes to Billing
      - term: Ticket 4830
      - definition:
        - list:
          - listitem: Team Support changes to Billing
          - listitem: Tag Double charge New
      - button "Exact call"
      - heading "Why you see this" [level=3]
      - paragraph: Moving tickets is shown to you first.
      - paragraph: routing · policy.yaml:20
      - heading "What is at stake" [level=3]
      - paragraph: No particular risk is listed.
      - heading "Can be undone" [level=3]
      - paragraph: It can be reversed after it runs.
      - paragraph: The agent is doing this now.
      - status: "Running: Move 2 tickets to the billing team"
pictureFile: ff0776c3689e9b26
audited: 5d445ba22b5fc137

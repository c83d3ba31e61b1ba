version: 2
width: 1024
height: 450
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 8cf5a83823218b53
markup: cd92c045e76294fc.json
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
pictureFile: 95bbadd463a05f3a
audited: 212d7ec116e15a36

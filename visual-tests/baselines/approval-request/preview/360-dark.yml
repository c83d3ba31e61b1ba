version: 2
width: 360
height: 871
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 9d13902a5969d558
markup: 88ebd2e3d93ec9e3.json
assets:
  - 506a8b48d70cf0b7.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "Waiting, to preview" [level=1]
    - region "Move 2 tickets to the billing team":
      - heading "Move 2 tickets to the billing team" [level=2]
      - paragraph: Check before it runs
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
      - heading "What your approval covers" [level=3]
      - text: This action only Once, exactly as shown. It asks again next time.
      - paragraph: You can revoke it until the action starts. Go to Settings, under Approvals.
      - button "Go ahead"
      - button "Decline"
      - paragraph: Nothing runs until you answer.
      - time: Expires Dec 1, 2026, 9:40 AM UTC
      - status: "Check before it runs: Move 2 tickets to the billing team"
pictureFile: 3e9ef0dba4213b9d
audited: 45fe8e054be9e97b

version: 1
passages:
  - title: Reading a notice
    example: blocked-notice/blocked
    steps:
      - key: Say all
        says:
          - Refund $4,800 to Ada Okafor
          - heading level 2
          - Blocked
          - Support agent
          - billing.refund
          - The agent tried to do this, and it did not run.
          - What stopped it
          - heading level 3
          - No refund may be over $2,000.
          - refunds · policy.yaml:24
          - Allowed instead
          - heading level 3
          - List with 1 item
          - Refund a customer
          - Up to $2,000 per refund
          - Asks you first
          - leaving list.
          - Smallest change to allow it
          - heading level 3
          - Raise the limit on “amount” from 2,000 to 4,800.
          - refunds · policy.yaml:24
          - statusbar
  - title: An advisory call
    example: blocked-notice/advisory
    steps:
      - key: Say all
        says:
          - Run a command
          - heading level 2
          - Not blocked, only reported
          - Support agent
          - Bash
          - It went ahead.
          - If blocking were turned on, it would have been stopped.
          - shop refunds create  dash  dash order 1042  dash  dash amount 180
          - What would stop it
          - heading level 3
          - It is not on the skill's list of tools.
          - "Skill: order-lookup"
          - skills/order-lookup/SKILL.md
          - Allowed instead
          - heading level 3
          - List with 3 items
          - Read
          - Bash(shop orders show *)
          - Bash(shop deliveries track *)
          - leaving list.
          - Smallest change to allow it
          - heading level 3
          - "Add this to the skill's allowed tools:"
          - Bash left paren shop refunds create  star  right paren
          - statusbar
  - title: The compact form
    example: blocked-notice/compact
    steps:
      - key: Say all
        says:
          - Refund $4,800 to Ada Okafor
          - heading level 2
          - Blocked
          - Details
          - collapsed
          - push button
          - No refund may be over $2,000.
          - "Allowed: Refund a customer · Up to $2,000 per refund"
          - statusbar
          - leaving panel.
          - Show it again
          - push button
  - title: Arriving in an open page
    example: blocked-notice/compact
    steps:
      - key: Tab
        says:
          - leaving panel.
          - Show it again push button.
      - key: Enter
        says:
          - "Blocked: Refund $4,800 to Ada Okafor"

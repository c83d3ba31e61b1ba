version: 1
passages:
  - title: Reading a receipt
    example: action-receipt/done
    steps:
      - key: Say all
        says:
          - Give Ada Okafor $25 of store credit
          - heading level 2
          - Done
          - Support agent, for Maya Chen
          - Dec 1, 2026, 9:31 AM UTC
          - Result
          - heading level 3
          - Her balance is now $25.
          - Why it was allowed
          - heading level 3
          - Credit up to $100 needs your approval.
          - credit · policy.yaml:28
          - Who confirmed
          - heading level 3
          - Maya Chen
          - Dec 1, 2026, 9:31 AM UTC
          - What was recorded
          - heading level 3
          - Description list with 3 terms
          - Acted on
          - description term
          - Ada Okafor's account
          - description value
          - Purpose
          - description term
          - Resolve ticket 4821
          - description value
          - Receipt
          - description term
          - receipt-7f3a
          - description value
          - leaving list.
          - Exact call
          - collapsed
          - push button
          - Undo
          - push button
          - This can be undone.
          - statusbar
  - title: Undoing the compact form
    example: action-receipt/compact
    steps:
      - key: Tab
        says:
          - Give Ada Okafor $25 of store credit panel.
          - "Undo: Give Ada Okafor $25 of store credit push button."
      - key: Enter
        says:
          - "Undoing: Give Ada Okafor $25 of store credit"
      - says:
          - "Undone: Give Ada Okafor $25 of store credit"
  - title: Reading a list
    example: action-receipt/list
    steps:
      - key: Say all
        says:
          - What this agent did
          - heading level 2
          - 4 actions
          - List with 4 items
          - Email Ada Okafor about her order
          - heading level 3
          - Outcome unknown
          - Support agent
          - Dec 1, 2026, 9:38 AM UTC
          - It may still be running, or may have taken effect.
          - Check before trying again.
          - "Details: Email Ada Okafor about her order"
          - collapsed
          - push button
          - Refund $4,800 to Ada Okafor
          - heading level 3
          - Refused
          - Support agent
          - Dec 1, 2026, 9:35 AM UTC
          - "Details: Refund $4,800 to Ada Okafor"
          - collapsed
          - push button
          - Refund $180 to Ada Okafor
          - heading level 3
          - Done
          - Support agent
          - Dec 1, 2026, 9:31 AM UTC
          - "Details: Refund $180 to Ada Okafor"
          - collapsed
          - push button
          - Tag ticket 4821 as damaged goods
          - heading level 3
          - Done
          - Support agent
          - Dec 1, 2026, 9:28 AM UTC
          - "Undo: Tag ticket 4821 as damaged goods"
          - push button
          - "Details: Tag ticket 4821 as damaged goods"
          - collapsed
          - push button
          - statusbar

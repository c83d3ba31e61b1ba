version: 1
passages:
  - title: Reading a waiting request
    example: approval-request/confirm
    steps:
      - key: Say all
        says:
          - Refund $180 to Ada Okafor
          - heading level 2
          - Needs your approval
          - Support agent, for Maya Chen
          - What it affects
          - heading level 3
          - Description list with 2 terms
          - Amount
          - description term
          - $180.00
          - description value
          - Order 1042
          - description term
          - description value
          - List with 1 item
          - Status
          - Paid
          - changes to
          - Refunded
          - leaving list.
          - leaving list.
          - Exact call
          - collapsed
          - push button
          - Why it asks
          - heading level 3
          - Refunds up to $2,000 need your approval.
          - refunds · policy.yaml:24
          - What is at stake
          - heading level 3
          - It moves money.
          - Can't be undone
          - heading level 3
          - Once it runs, it is final.
          - What your approval covers
          - heading level 3
          - This action only
          - Once, exactly as shown.
          - It asks again next time.
          - You can revoke it until the action starts.
          - Go to Settings, under Approvals.
          - Approve
          - push button
          - Decline
          - push button
          - Nothing runs until you answer.
          - Expires Dec 1, 2026, 9:40 AM UTC
          - statusbar
  - title: Approving the compact form
    example: approval-request/compact
    steps:
      - key: Tab
        says:
          - Refund $180 to Ada Okafor panel.
          - Details collapsed push button.
      - key: Tab
        says:
          - Approve push button.
          - Can't be undone This action only.
      - key: Enter
        says:
          - "Running: Refund $180 to Ada Okafor"
      - says:
          - "Approved: Refund $180 to Ada Okafor"
  - title: Hearing the scope, and declining
    example: approval-request/scope
    steps:
      - key: Tab
        says:
          - What your approval covers panel.
          - This action only Once, exactly as shown. It asks again next time.
          - selected radio button
      - key: Tab
        says:
          - leaving panel.
          - Approve push button.
          - Nothing runs until you answer.
      - key: Tab
        says:
          - Decline push button.
      - key: Enter
        says:
          - "Declined: Email Ada Okafor about her order"
  - title: A disabled action
    example: approval-request/verifying
    steps:
      - key: Tab
        says:
          - Verify and approve push button grayed.
          - Finish the identity check. Nothing has run yet.

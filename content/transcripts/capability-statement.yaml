version: 1
passages:
  - title: Reading it through
    example: capability-statement/sample-stopped
    steps:
      - key: Say all
        says:
          - What this agent can do
          - heading level 2
          - Does on its own
          - heading level 3
          - Logged on the record
          - List with 1 item
          - Look up an order
          - Only for the open ticket
          - "Change: Look up an order"
          - push button
          - leaving list.
          - Asks you first
          - heading level 3
          - Waits until you say yes
          - List with 2 items
          - Refund a customer
          - Up to $2,000 per ticket
          - "Change: Refund a customer"
          - push button
          - Email a customer
          - From the support address
          - "Change: Email a customer"
          - push button
          - leaving list.
          - Never does
          - heading level 3
          - Not even if you ask
          - List with 1 item
          - Delete a customer account
          - leaving list.
          - See what it would do
          - heading level 3
          - Pick a request.
          - Nothing runs.
          - List with 1 item
          - Close this customer's account
          - expanded
          - push button
          - List with 4 items
          - Nesting level 1
          - Look up their open orders
          - Does on its own
          - Refund the last order
          - Asks you first
          - Waits for you here
          - Delete the account
          - Never does
          - Stops here
          - Email a confirmation
          - Asks you first
          - Not taken
          - Leaving 2 lists.
          - Enable agent
          - push button
          - Built from the 4 tools enabled here
          - Dec 1, 2026, 9:30 AM UTC
          - statusbar
          - statusbar
  - title: Moving by Tab, and opening a sample
    example: capability-statement/ready
    steps:
      - key: Tab
        says:
          - region What this agent can do
          - List with 3 items.
          - "Change: Look up an order push button."
          - Only for the open ticket.
      - key: H
        says:
          - Asks you first heading level 3.
      - key: H
        says:
          - Never does heading level 3.
      - key: H
        says:
          - See what it would do heading level 3.
      - key: Tab
        says:
          - List with 2 items.
          - Refund a damaged order collapsed push button.
      - key: Enter
        says:
          - expanded
  - title: A disabled action
    example: capability-statement/loading
    steps:
      - key: Tab
        says:
          - region What this agent can do
          - Enable agent push button grayed.
          - You can enable it once the list has loaded.
  - title: Refreshing a stale list
    example: capability-statement/stale
    steps:
      - key: Tab
        says:
          - region What this agent can do
          - Refresh push button.
      - key: Enter
        says:
          - Loading what this agent can do.
      - says:
          - This list has changed since you agreed to it
  - title: An error
    example: capability-statement/error
    steps:
      - key: Say all
        says:
          - What this agent can do
          - heading level 2
          - The list could not be built
          - We can't show what this agent would do right now.
          - Try again
          - push button
          - Enable agent
          - push button
          - grayed
          - You can enable it once the list can be shown.
          - statusbar
          - statusbar

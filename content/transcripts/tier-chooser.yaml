version: 1
passages:
  - title: Making a row stricter, once the dialog is open
    example: tier-chooser/dialog
    steps:
      - key: Tab
        says:
          - region
          - Choose what the agent does panel.
          - Does on its own Default.
          - selected radio button
          - Logged on the record.
      - key: R
        says:
          - Draft a reply dialog
          - region Draft a reply
          - Choose what the agent does panel.
          - Asks you first.
          - not selected radio button
          - Waits until you say yes.
      - key: Space
        says:
          - selected
      - key: Tab
        says:
          - Save push button.
      - key: Enter
        says:
          - region What this agent can do
          - List with 2 items.
          - "Change: Draft a reply push button."
          - Saved for you, not sent.
          - “Draft a reply” moved to “Asks you first”.

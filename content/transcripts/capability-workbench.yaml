version: 1
passages:
  - title: Reading the list
    example: capability-workbench/skills
    steps:
      - key: Say all
        says:
          - Skills
          - heading level 2
          - Level
          - panel
          - All 4
          - selected
          - radio button
          - Global 2
          - not selected
          - radio button
          - Project 2
          - not selected
          - radio button
          - leaving panel.
          - Search
          - entry
          - Project
          - combo box
          - Support desk
          - opens menu
          - Refresh
          - push button
          - New skill
          - push button
          - opens dialog
          - Global
          - heading level 3
          - ~/.agents/skills
          - "2"
          - List with 2 items
          - reply-tone
          - Global
          - Write replies in the shop's plain, warm voice
          - reply-tone, Global
          - switch
          - "on"
          - Actions for reply-tone, Global
          - collapsed
          - push button
          - opens menu
          - escalation
          - Global
          - Know when to hand a ticket to a person
          - escalation, Global
          - switch
          - "on"
          - Actions for escalation, Global
          - collapsed
          - push button
          - opens menu
          - leaving list.
          - Project
          - heading level 3
          - ~/shop/support/.agents/skills
          - "2"
          - List with 2 items
          - refund-policy
          - Project
          - Check an order against the 30-day refund rules
          - refund-policy, Project
          - switch
          - "on"
          - Actions for refund-policy, Project
          - collapsed
          - push button
          - opens menu
          - holiday-returns
          - Project
          - Allow late returns for December orders
          - holiday-returns, Project
          - switch
          - "off"
          - Actions for holiday-returns, Project
          - collapsed
          - push button
          - opens menu
          - statusbar
          - Start again
          - push button
          - statusbar
  - title: Switching a skill off
    example: capability-workbench/skills
    steps:
      - key: Tab
        says:
          - region Skills
          - Level panel.
          - All 4.
          - selected radio button
      - key: Tab
        says:
          - leaving panel.
          - Search entry.
      - key: Tab
        says:
          - Project combo box.
          - Support desk.
          - opens menu
      - key: Tab
        says:
          - Refresh push button.
      - key: Tab
        says:
          - New skill push button.
          - Adds to Global, for every project.
          - opens dialog
      - key: Tab
        says:
          - List with 2 items.
          - reply-tone, Global switch on.
      - key: Space
        says:
          - "off"
          - reply-tone is off.
      - key: Tab
        says:
          - Actions for reply-tone, Global collapsed push button.
          - opens menu

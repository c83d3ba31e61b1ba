version: 2
width: 360
height: 744
minHeight: 640
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 50e16103793bc2fd
markup: ab50eabd5c702e2f.json
assets:
  - a1ec93b290022add.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "MCP servers" [level=1]
    - region "MCP servers":
      - heading "MCP servers" [level=2]
      - radiogroup "Level":
        - radio "All 4" [checked]
        - text: All 4
        - radio "Global 2"
        - text: Global 2
        - radio "Project 2"
        - text: Project 2
      - searchbox "Search"
      - combobox "Project":
        - option "Support desk" [selected]
      - button "Refresh"
      - button "New server"
      - heading "Global" [level=3]
      - paragraph: ~/.mcp.json
      - paragraph: "2"
      - list "Global":
        - listitem:
          - paragraph: orders
          - paragraph: Global
          - paragraph: Look up orders and track deliveries
          - paragraph: orders.shop.example
          - switch "orders, Global" [checked]
          - button "Actions for orders, Global"
        - listitem:
          - paragraph: tickets
          - paragraph: Global
          - paragraph: Tag tickets and route them to a team
          - paragraph: shop-tickets
          - switch "tickets, Global" [checked]
          - button "Actions for tickets, Global"
      - heading "Project" [level=3]
      - paragraph: ~/shop/support/.mcp.json
      - paragraph: "2"
      - list "Project":
        - listitem:
          - paragraph: billing
          - paragraph: Project
          - paragraph: Refund a customer
          - paragraph: billing.shop.example
          - switch "billing, Project" [checked]
          - button "Actions for billing, Project"
        - listitem:
          - paragraph: store-credit
          - paragraph: Project
          - paragraph: Give store credit
          - paragraph: shop-credit
          - switch "store-credit, Project"
          - button "Actions for store-credit, Project"
      - status: 4 items in the list.
pictureFile: 148e503441c3f0c0
audited: 48c48aed679247db

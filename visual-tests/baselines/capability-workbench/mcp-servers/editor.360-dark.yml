version: 2
width: 360
height: 744
minHeight: 640
media:
  colorScheme: light
  reducedMotion: reduce
pixels: b2dd61317d5472f6
markup: 1e05d15e8e338048.json
assets:
  - bbf61ff3b255ef62.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - region "MCP servers":
      - dialog "Edit orders":
        - heading "Edit orders" [level=2]
        - paragraph: ~/.mcp.json
        - button "Close"
        - text: Name
        - paragraph: Letters, digits, hyphens and underscores.
        - textbox "Name" [required]: orders
        - text: Description (optional)
        - textbox "Description (optional)": Look up orders and track deliveries
        - text: Connection
        - combobox "Connection" [required]:
          - option "Local command"
          - option "HTTP" [selected]
          - option "Server-sent events"
          - option "WebSocket"
        - text: Address
        - textbox "Address" [required]: https://orders.shop.example/mcp
        - text: Headers (optional)
        - paragraph: "One Name: value on each line."
        - textbox "Headers (optional)": "Authorization: Bearer ${ORDERS_TOKEN}"
        - button "Save"
        - button "Discard"
      - status: 4 items in the list.
pictureFile: 864bc5a0f00aca0a
audited: 620e87b30ab7146a

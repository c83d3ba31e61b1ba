version: 2
width: 1024
height: 640
minHeight: 640
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 7d6e4f599e0a6131
markup: ea97514ab52b6c7a.json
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
pictureFile: 821acdc1bb596a28
audited: dd1901fb0c49e522

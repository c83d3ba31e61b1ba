version: 1
width: 360
height: 744
minHeight: 640
theme: dark
forcedColors: false
pixels: 82f7425c00ca2b41
markup: 05a39047de6bbee9.html
assets:
  - 54da8e4bc1180cfe.css
fonts:
  7607354f1c7c3aff.woff2: "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2"
  18be452724bfdc23.woff2: "@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2"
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

version: 2
width: 1024
height: 640
minHeight: 640
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 4d15dd617d45acc2
markup: 730518eb01fbec38.json
assets:
  - 6f1ace05fa155cfc.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - region "MCP servers":
      - dialog "New server":
        - heading "New server" [level=2]
        - paragraph: Adds to Global, for every project
        - button "Close"
        - text: Name
        - paragraph: Letters, digits, hyphens and underscores.
        - textbox "Name" [invalid] [required]: store credit
        - paragraph: Write it like store-credit, with no spaces.
        - text: Description (optional)
        - textbox "Description (optional)"
        - text: Connection
        - combobox "Connection" [required]:
          - option "Local command" [selected]
          - option "HTTP"
          - option "Server-sent events"
          - option "WebSocket"
        - text: Command
        - textbox "Command" [invalid] [required]
        - paragraph: Fill this in.
        - text: Arguments (optional)
        - paragraph: One on each line, without quotes.
        - textbox "Arguments (optional)"
        - text: Environment (optional)
        - paragraph: One NAME=value on each line.
        - textbox "Environment (optional)"
        - button "Save"
        - button "Discard"
      - status: 4 items in the list.
pictureFile: 1481e84671670a39
audited: ae9d54182f059b1f

version: 2
width: 360
height: 744
minHeight: 640
media:
  colorScheme: light
  reducedMotion: reduce
pixels: e2a92432694bf1d6
markup: 32b168b03d7afc63.json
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
pictureFile: 0ad659ccf8c27017
audited: d360782485441613

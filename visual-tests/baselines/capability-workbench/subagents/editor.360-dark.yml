version: 2
width: 360
height: 640
minHeight: 640
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 154eea851a97d297
markup: b76bd205260dc5b5.json
assets:
  - ce392fc92c72f9e5.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - region "Subagents":
      - dialog "Edit order-tracer":
        - heading "Edit order-tracer" [level=2]
        - paragraph: ~/.agents/subagents
        - button "Close"
        - text: Name
        - paragraph: Lower-case letters, digits and hyphens.
        - textbox "Name" [required]: order-tracer
        - text: Description
        - paragraph: The agent reads this to decide when to use it.
        - textbox "Description" [required]: Follows a missing order from warehouse to door
        - text: Instructions
        - textbox "Instructions" [required]: Report where the parcel was last seen.
        - text: Turn limit (optional)
        - paragraph: Leave it empty, or enter 0, for no limit.
        - textbox "Turn limit (optional)": "12"
        - text: Tools it may use (optional)
        - paragraph: One on each line. If you list none, it may use every tool.
        - textbox "Tools it may use (optional)": orders.lookup deliveries.track
        - button "Save"
        - button "Discard"
      - status: 2 items in the list.
pictureFile: 350101a86c1ab9c3
audited: 4ea304a405b01bc0

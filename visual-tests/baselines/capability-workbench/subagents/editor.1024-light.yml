version: 2
width: 1024
height: 640
minHeight: 640
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 3856e615c78628e5
markup: cbbe11ce03599324.json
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
pictureFile: 6b4fff3310c9f6dd
audited: 1470c40fc2c6150e

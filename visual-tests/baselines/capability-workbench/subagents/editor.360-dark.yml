version: 1
width: 360
height: 640
minHeight: 640
theme: dark
forcedColors: false
pixels: 8d17a7419ebfb639
markup: d68f71e55f501790.html
assets:
  - 708d792270cfb62d.css
fonts:
  7607354f1c7c3aff.woff2: "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2"
  18be452724bfdc23.woff2: "@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2"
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

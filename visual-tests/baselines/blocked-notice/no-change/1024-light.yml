version: 1
width: 1024
height: 250
minHeight: 0
theme: light
forcedColors: false
pixels: bc85efb09eb4ea0f
markup: 4ca65bb8fbbffc0c.html
assets:
  - 959d47ba46fa1803.css
fonts:
  7607354f1c7c3aff.woff2: "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2"
  18be452724bfdc23.woff2: "@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2"
tree: |
  - main:
    - heading "Nothing to suggest" [level=1]
    - region "Delete Ada Okafor's account":
      - heading "Delete Ada Okafor's account" [level=2]
      - paragraph: Blocked
      - paragraph: Support agent
      - paragraph: accounts.delete
      - paragraph: The agent tried to do this, and it did not run.
      - heading "What stopped it" [level=3]
      - paragraph: Customers do this themselves.
      - heading "Allowed instead" [level=3]
      - paragraph: No alternative is listed.
      - heading "Smallest change to allow it" [level=3]
      - paragraph: There is no change to suggest.
      - status: "Blocked: Delete Ada Okafor's account"

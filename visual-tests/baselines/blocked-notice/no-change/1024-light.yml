version: 2
width: 1024
height: 249
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 4222dc10cbc2e6d7
markup: 717f514357f3b196.json
assets:
  - 97ebeb8240e2db09.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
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
pictureFile: 692c28b8c9ee01f7
audited: 883d07f38cd9acaa

version: 2
width: 360
height: 333
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 2ea95c961ed5741b
markup: 14cbde6937263455.json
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
pictureFile: 7364e839bb56db61
audited: 5e6c7ee53fd50191

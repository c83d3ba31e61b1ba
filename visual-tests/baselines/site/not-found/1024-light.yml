version: 2
width: 1024
height: 560
minHeight: 560
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 8baa3b8b87c84ab9
markup: fbcd004330c29621.json
assets:
  - fcc8041b66f85971.css
  - 7607354f1c7c3aff.woff2
tree: |
  - main:
    - heading "Page not found" [level=1]
    - paragraph: "There is nothing at this address. Check it for a typo, search the site, or start from:"
    - list:
      - listitem:
        - link "The capability statement":
          - /url: link-2e4f1a3a
      - listitem:
        - link "Getting started":
          - /url: link-92a4c17a
    - paragraph: Upfront is open source, under the MIT licence.
    - navigation "Footer":
      - link "Patterns":
        - /url: link-a01309a9
      - link "Foundations":
        - /url: link-4e8e05ef
      - link "Getting started":
        - /url: link-92a4c17a
      - link "Visual gate":
        - /url: link-fcce64ea
      - link "Contributing":
        - /url: link-73847946
      - link "Feedback":
        - /url: link-73847946
pictureFile: 3b50efa654f75f63
audited: 9fdfbb490baef6d9

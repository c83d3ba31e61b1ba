version: 2
width: 1024
height: 560
minHeight: 560
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 97f3110c886396ee
markup: 37c2ac66aa41db77.json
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
pictureFile: 2b9449c0abe50cd2
audited: 1d0fbf86f9ba2164

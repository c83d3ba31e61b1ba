version: 2
width: 360
height: 560
minHeight: 560
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 137de92ca7c16247
markup: c787ad07a99d2cf8.json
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
pictureFile: 0b864366e1ad2555
audited: eb2153899810b877

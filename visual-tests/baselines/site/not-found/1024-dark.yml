version: 1
width: 1024
height: 458
minHeight: 0
theme: dark
forcedColors: false
pixels: 71d9fdc5c1575b81
markup: 3f382afd8c2a4676.html
assets:
  - db81e90fbe757da9.css
  - 1627264f43944e5a.svg
fonts:
  7607354f1c7c3aff.woff2: "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2"
tree: |
  - main:
    - heading "Page not found" [level=1]
    - paragraph: "There is nothing at this address. Check it for a slip, search the site, or start from:"
    - list:
      - listitem:
        - link "The capability statement":
          - /url: /patterns/capability-statement/
      - listitem:
        - link "Getting started":
          - /url: /getting-started/
    - paragraph: Upfront is open source, under the MIT licence.
    - navigation "Footer":
      - link "Patterns":
        - /url: /patterns/
      - link "Foundations":
        - /url: /foundations/
      - link "Getting started":
        - /url: /getting-started/
      - link "Contributing":
        - /url: /contributing/
      - link "Feedback":
        - /url: /contributing/#feedback

version: 1
width: 1024
height: 387
minHeight: 0
theme: dark
forcedColors: false
pixels: d3bb81a1ecebcfbf
markup: 974dbb2570631358.html
assets:
  - 4013813d3c738076.css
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

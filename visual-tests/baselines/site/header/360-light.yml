version: 1
width: 360
height: 72
minHeight: 72
theme: light
forcedColors: false
pixels: ee15d7023e4c30b7
markup: 6a5ced71571dfe10.html
assets:
  - 4013813d3c738076.css
  - 1627264f43944e5a.svg
fonts:
  7607354f1c7c3aff.woff2: "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2"
tree: |
  - banner:
    - link "Upfront":
      - /url: /
    - button "Search"

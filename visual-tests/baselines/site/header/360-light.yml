version: 2
width: 360
height: 72
minHeight: 72
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 015b8e853323fedd
markup: 4d571ee457af6d9b.json
assets:
  - fcc8041b66f85971.css
  - 7607354f1c7c3aff.woff2
  - 1627264f43944e5a.svg
tree: |
  - banner:
    - link "Upfront":
      - /url: link-8a5edab2
    - button "Search"
pictureFile: a512cf6abf131edc
audited: eca8d1033d3c7694

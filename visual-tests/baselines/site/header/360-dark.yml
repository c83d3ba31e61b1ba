version: 2
width: 360
height: 72
minHeight: 72
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 093679e3da8b1923
markup: bb9fd6899d0ecf4a.json
assets:
  - fcc8041b66f85971.css
  - 7607354f1c7c3aff.woff2
  - 1627264f43944e5a.svg
tree: |
  - banner:
    - link "Upfront":
      - /url: link-8a5edab2
    - button "Search"
pictureFile: 944e2b18eafccdcf
audited: 2f85de8dcc267038

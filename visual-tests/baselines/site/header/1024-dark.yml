version: 2
width: 1024
height: 72
minHeight: 72
media:
  colorScheme: light
  reducedMotion: reduce
pixels: cf275ab64b3c6339
markup: 80902e2eba2035d1.json
assets:
  - fcc8041b66f85971.css
  - 7607354f1c7c3aff.woff2
  - 1627264f43944e5a.svg
tree: |
  - banner:
    - link "Upfront":
      - /url: link-8a5edab2
    - navigation "Sections":
      - link "Patterns":
        - /url: link-a01309a9
      - link "Walkthrough":
        - /url: link-14892a61
      - link "Playground":
        - /url: link-ab7acb24
      - link "Docs":
        - /url: link-92a4c17a
    - button "Search"
    - text: Select theme
    - combobox "Select theme":
      - option "Dark"
      - option "Light"
      - option "Auto" [selected]
pictureFile: a207e65f81efc215
audited: 8a0d74c7598e0450

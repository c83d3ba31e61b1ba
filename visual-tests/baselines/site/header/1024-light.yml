version: 2
width: 1024
height: 72
minHeight: 72
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 71e1b281b2735147
markup: 60cbadd147c2a295.json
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
pictureFile: 22fd28a9886b327b
audited: b4eed371e50766e4

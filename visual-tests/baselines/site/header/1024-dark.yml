version: 1
width: 1024
height: 72
minHeight: 72
theme: dark
forcedColors: false
pixels: b8b1e2e384acf74e
markup: ea98e144dedec9b2.html
assets:
  - 4013813d3c738076.css
  - 1627264f43944e5a.svg
fonts:
  7607354f1c7c3aff.woff2: "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2"
tree: |
  - banner:
    - link "Upfront":
      - /url: /
    - navigation "Sections":
      - link "Patterns":
        - /url: /patterns/
      - link "Walkthrough":
        - /url: /walkthrough/
      - link "Playground":
        - /url: /playground/
      - link "Docs":
        - /url: /getting-started/
    - button "Search"
    - text: Select theme
    - combobox "Select theme":
      - option "Dark"
      - option "Light"
      - option "Auto" [selected]

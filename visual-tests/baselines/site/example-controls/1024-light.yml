version: 1
width: 1024
height: 260
minHeight: 260
theme: light
forcedColors: false
pixels: aaebe98e56d471b9
markup: 208c2cadac662ed0.html
assets:
  - 39cd91e46da3db15.css
  - 1627264f43944e5a.svg
fonts:
  7607354f1c7c3aff.woff2: "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2"
tree: |
  - main:
    - 'group "Ready: example controls"':
      - button "Dark"
      - button "Code"
      - link "Open alone":
        - /url: /examples/capability-statement/ready/
    - paragraph:
      - text: 360 px
      - 'link "PNG at 360 px, light: Ready"':
        - /url: /images/capability-statement-ready-360-light.png
        - text: light
      - 'link "PNG at 360 px, dark: Ready"':
        - /url: /images/capability-statement-ready-360-dark.png
        - text: dark

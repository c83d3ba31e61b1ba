version: 1
width: 1024
height: 260
minHeight: 260
theme: dark
forcedColors: false
pixels: e39a239ddeae7940
markup: ff550f671a558f0b.html
assets:
  - 6b53d32f85f5e368.css
  - 1627264f43944e5a.svg
fonts:
  7607354f1c7c3aff.woff2: "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2"
tree: |
  - main:
    - 'group "Ready: example controls"':
      - button "Dark" [pressed]
      - button "Outline"
      - button "Code"
      - button "Copy link"
      - status
      - link "Open alone":
        - /url: /examples/capability-statement/ready/?theme=dark&back
    - paragraph:
      - text: 360 px
      - 'link "PNG at 360 px, light: Ready"':
        - /url: /images/capability-statement-ready-360-light.png
        - text: light
      - 'link "PNG at 360 px, dark: Ready"':
        - /url: /images/capability-statement-ready-360-dark.png
        - text: dark

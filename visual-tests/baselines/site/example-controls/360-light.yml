version: 2
width: 360
height: 276
minHeight: 260
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 9dc21f523504520b
markup: 69fd5b56595eef50.json
assets:
  - 7ae0f87a6813047f.css
  - 7607354f1c7c3aff.woff2
tree: |
  - main:
    - 'group "Ready: example controls"':
      - button "Dark"
      - button "Desktop"
      - button "Outline"
      - button "Code"
      - button "Copy link"
      - status
      - link "Open alone":
        - /url: link-98cf5124
    - paragraph:
      - text: 360 px
      - 'link "PNG at 360 px, light: Ready"':
        - /url: link-4cd86109
        - text: light
      - 'link "PNG at 360 px, dark: Ready"':
        - /url: link-9995ded1
        - text: dark
pictureFile: 983b5b53fe915025
audited: 7ce0f97693e6c4ec

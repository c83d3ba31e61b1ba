version: 2
width: 1024
height: 260
minHeight: 260
media:
  colorScheme: light
  reducedMotion: reduce
pixels: bfbc85d6277e97cb
markup: 6015512f3ce7209a.json
assets:
  - 7ae0f87a6813047f.css
  - 7607354f1c7c3aff.woff2
tree: |
  - main:
    - 'group "Ready: example controls"':
      - button "Dark"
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
pictureFile: a5b52a7f7b93543b
audited: 3b4fb1e310e5a369

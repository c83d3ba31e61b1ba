version: 2
width: 360
height: 276
minHeight: 260
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 98fbe2253594d841
markup: 6c00f7b84791c46e.json
assets:
  - 7ae0f87a6813047f.css
  - 7607354f1c7c3aff.woff2
tree: |
  - main:
    - 'group "Ready: example controls"':
      - button "Dark" [pressed]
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
pictureFile: 48ca36fd30e6261d
audited: c3236c45d7cbc9fd

version: 2
width: 1024
height: 260
minHeight: 260
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 255fad21d7378d43
markup: b229b19c1c33425e.json
assets:
  - 7ae0f87a6813047f.css
  - 7607354f1c7c3aff.woff2
tree: |
  - main:
    - 'group "Ready: example controls"':
      - button "Dark" [pressed]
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
pictureFile: fa5ad693878f8589
audited: 660d80a56f491b01

version: 2
width: 1024
height: 293
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 96ef2effdba7607a
markup: fb2157b839bfab75.json
assets:
  - eea45725f0908b25.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
  - ce85091f020920b6.woff2
tree: |
  - main:
    - heading "Translated, right to left" [level=1]
    - region "ردّ ٤٬٨٠٠ دولار إلى آدا":
      - heading "ردّ ٤٬٨٠٠ دولار إلى آدا" [level=2]
      - paragraph: محظور
      - paragraph: وكيل الدعم
      - paragraph: billing.refund
      - paragraph: لم يُنفَّذ.
      - heading "ما الذي أوقفه" [level=3]
      - paragraph: الحد الأقصى ٢٬٠٠٠ دولار لكل تذكرة.
      - paragraph: refunds · policy.yaml:24
      - heading "المسموح بدلًا منه" [level=3]
      - list "المسموح بدلًا منه":
        - listitem:
          - paragraph: ردّ المبلغ إلى العميل
          - paragraph: حتى ٢٬٠٠٠ دولار لكل تذكرة
          - paragraph: يسألك أولًا
      - heading "أصغر تغيير يسمح به" [level=3]
      - paragraph: ارفع حدّ amount من ٢٬٠٠٠ إلى ٤٬٨٠٠.
      - paragraph: refunds · policy.yaml:24
      - status: "محظور: ردّ ٤٬٨٠٠ دولار إلى آدا"
pictureFile: 9b0c1a02ee9203c7
audited: 87a013b168f68341

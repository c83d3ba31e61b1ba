version: 2
width: 1024
height: 293
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 8b4bbf97caaf88a2
markup: 76ef20b9d0400c22.json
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
pictureFile: 443dee5d06883c91
audited: f56ad3b78eecfd54

version: 1
width: 360
height: 420
minHeight: 0
theme: light
forcedColors: false
pixels: 5fec61feb6353a65
markup: 29be7c8bbb6f38db.html
assets:
  - 175c50fa5542d70a.css
fonts:
  7607354f1c7c3aff.woff2: "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2"
  18be452724bfdc23.woff2: "@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2"
  ce85091f020920b6.woff2: "@fontsource-variable/noto-sans-arabic/files/noto-sans-arabic-arabic-wght-normal.woff2"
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

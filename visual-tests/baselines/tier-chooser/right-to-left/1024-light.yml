version: 1
width: 1024
height: 462
minHeight: 0
theme: light
forcedColors: false
pixels: 99822d3ad94f78cf
markup: ea7c50b54e65c301.html
assets:
  - f786865cb6c7fa56.css
fonts:
  7607354f1c7c3aff.woff2: "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2"
  ce85091f020920b6.woff2: "@fontsource-variable/noto-sans-arabic/files/noto-sans-arabic-arabic-wght-normal.woff2"
tree: |
  - main:
    - heading "Translated, right to left" [level=1]
    - region "ردّ مبلغ إلى عميل":
      - heading "ردّ مبلغ إلى عميل" [level=2]
      - paragraph: حتى ٢٬٠٠٠ دولار لكل تذكرة
      - paragraph: ماذا يفعل الوكيل؟
      - radiogroup "ماذا يفعل الوكيل؟":
        - text: يفعله بنفسه غير متاح. قواعد الوكيل لا تسمح بذلك.
        - radio "يفعله بنفسه" [disabled]
        - text: يسألك أولًا الافتراضي ينتظر موافقتك
        - radio "يسألك أولًا الافتراضي"
        - text: لا يفعله أبدًا حتى لو طلبت منه
        - radio "لا يفعله أبدًا" [checked]
      - button "حفظ"
      - button "إلغاء"
      - status
    - status

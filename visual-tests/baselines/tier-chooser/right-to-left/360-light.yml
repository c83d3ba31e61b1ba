version: 2
width: 360
height: 438
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 0d0140fa1373d1a2
markup: 6ba45fc9fd9b4b2c.json
assets:
  - 7f014272a078a448.css
  - 7607354f1c7c3aff.woff2
  - ce85091f020920b6.woff2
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
pictureFile: ab45efaa79fe7c66
audited: 983d1f46f025cf95

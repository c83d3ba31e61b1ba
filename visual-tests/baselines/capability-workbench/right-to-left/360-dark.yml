version: 2
width: 360
height: 652
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 092c0aa235bfd09b
markup: b9c421adc8404feb.json
assets:
  - ed4f89f90e21508a.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
  - ce85091f020920b6.woff2
tree: |
  - main:
    - heading "Right to left, with long strings" [level=1]
    - region "المهارات":
      - heading "المهارات" [level=2]
      - radiogroup "المستوى":
        - radio "الكل ٢" [checked]
        - text: الكل ٢
        - radio "عام ١"
        - text: عام ١
        - radio "المشروع ١"
        - text: المشروع ١
      - searchbox "بحث"
      - combobox "المشروع":
        - option "مكتب الدعم لعملاء الخليج وشمال أفريقيا" [selected]
      - button "تحديث"
      - button "مهارة جديدة"
      - heading "عام" [level=3]
      - paragraph: ~/.agents/skills
      - paragraph: ١
      - list "عام":
        - listitem:
          - paragraph: reply-tone
          - paragraph: عام
          - paragraph: كتابة الردود بأسلوب المتجر الواضح والودود
          - switch "reply-tone، عام" [checked]
          - button "إجراءات reply-tone، عام"
      - heading "المشروع" [level=3]
      - paragraph: ~/shop/regions/middle-east-and-north-africa/support/.agents/skills
      - paragraph: ١
      - list "المشروع":
        - listitem:
          - paragraph: cross-border-refunds-for-orders-paid-in-more-than-one-currency
          - paragraph: المشروع
          - paragraph: مراجعة الطلب وفق قواعد الاسترداد خلال ثلاثين يومًا عندما يكون الدفع قد تم بأكثر من عملة
          - switch "cross-border-refunds-for-orders-paid-in-more-than-one-currency، المشروع"
          - button "إجراءات cross-border-refunds-for-orders-paid-in-more-than-one-currency، المشروع"
      - status: ٢ items in the list.
pictureFile: caa11bbf54a59f74
audited: ea7f826529d063b6

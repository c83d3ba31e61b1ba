version: 2
width: 360
height: 1081
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 2ce2ff8cd92fe746
markup: 3f86010682f330b2.json
assets:
  - 62b45a1affcb7f13.css
  - 7607354f1c7c3aff.woff2
  - ce85091f020920b6.woff2
tree: |
  - main:
    - heading "Translated, right to left" [level=1]
    - region "ما يستطيع هذا الوكيل فعله":
      - heading "ما يستطيع هذا الوكيل فعله" [level=2]
      - heading "يفعله بنفسه" [level=3]
      - paragraph: يُدوَّن في السجل
      - list "يفعله بنفسه":
        - listitem:
          - paragraph: البحث عن طلب
          - paragraph: للتذكرة المفتوحة فقط
          - 'button "تغيير: البحث عن طلب"': تغيير
      - heading "يسألك أولًا" [level=3]
      - paragraph: ينتظر موافقتك
      - list "يسألك أولًا":
        - listitem:
          - paragraph: ردّ المبلغ إلى العميل
          - paragraph: حتى ٢٬٠٠٠ دولار لكل تذكرة
          - 'button "تغيير: ردّ المبلغ إلى العميل"': تغيير
      - heading "لا يفعله أبدًا" [level=3]
      - paragraph: حتى لو طلبت منه
      - list "لا يفعله أبدًا":
        - listitem:
          - paragraph: حذف حساب عميل
        - listitem:
          - paragraph: الاتصال بالعميل هاتفيًا
          - paragraph: لا توجد أداة متصلة
      - heading "اطّلع على ما سيفعله" [level=3]
      - paragraph: اختر طلبًا. لن يُنفَّذ شيء.
      - list "اطّلع على ما سيفعله":
        - listitem:
          - button "أغلق حساب هذا العميل" [expanded]
          - list "أغلق حساب هذا العميل":
            - listitem:
              - paragraph: البحث عن طلباته
              - paragraph: يفعله بنفسه
            - listitem:
              - paragraph: ردّ المبلغ المتبقي
              - paragraph: يسألك أولًا
              - paragraph: ينتظرك هنا
            - listitem:
              - paragraph: حذف الحساب
              - paragraph: لا يفعله أبدًا
              - paragraph: يتوقف هنا
            - listitem:
              - paragraph: التحقق من إغلاق الطلبات
              - paragraph: يفعله بنفسه
              - paragraph: لا تُنفَّذ
      - button "تفعيل الوكيل"
      - paragraph: أُنشئت من ٣ أدوات مفعّلة هنا
      - paragraph:
        - time: ١ ديسمبر ٢٠٢٦، ١١:٣٠ ص غرينتش+٢
      - status: القائمة جاهزة.
    - status
pictureFile: f795e811a4c4e2d5
audited: a12b6a22d521df5a

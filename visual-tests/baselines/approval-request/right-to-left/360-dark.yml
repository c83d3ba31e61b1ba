version: 2
width: 360
height: 807
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 081f12bf233d5367
markup: 2e11d4ba0003a689.json
assets:
  - c81e1b4a4e5f2f6e.css
  - 7607354f1c7c3aff.woff2
  - ce85091f020920b6.woff2
tree: |
  - main:
    - heading "Translated, right to left" [level=1]
    - region "ردّ ١٨٠ دولارًا إلى آدا":
      - heading "ردّ ١٨٠ دولارًا إلى آدا" [level=2]
      - paragraph: يحتاج إلى موافقتك
      - paragraph: وكيل الدعم
      - heading "ما الذي سيتأثر" [level=3]
      - term: المبلغ
      - definition: ‏١٨٠٫٠٠ US$
      - term: الطلب ١٠٤٢
      - definition:
        - list:
          - listitem: الحالة مدفوع يتغير إلى مُسترَد
      - button "الاستدعاء كما هو"
      - heading "لماذا يسأل" [level=3]
      - paragraph: ردّ المبالغ يحتاج إلى موافقة.
      - heading "المخاطر" [level=3]
      - paragraph: ينقل أموالًا.
      - heading "لا يمكن التراجع عنه" [level=3]
      - paragraph: يصبح نهائيًا بعد تنفيذه.
      - heading "ما تشمله موافقتك" [level=3]
      - text: هذا الإجراء فقط مرة واحدة، كما هو معروض.
      - paragraph: يمكنك سحبها حتى يبدأ الإجراء. لسحبها، انتقل إلى الإعدادات.
      - button "موافقة"
      - button "رفض"
      - paragraph: لن يُنفَّذ شيء قبل أن تجيب.
      - time: ينتهي في ١ ديسمبر ٢٠٢٦، ١١:٤٠ ص غرينتش+٢
      - status: "يحتاج إلى موافقتك: ردّ ١٨٠ دولارًا إلى آدا"
    - status
pictureFile: 7f9ed72ef67ce226
audited: 0c4028da30b74ed1

version: 2
width: 1024
height: 446
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: e778f2b4208e1bba
markup: 1803a510436d1d7a.json
assets:
  - 69c112ab65e5e89c.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
  - ce85091f020920b6.woff2
tree: |
  - main:
    - heading "Translated, right to left" [level=1]
    - region "وسم التذكرة ٤٨٢١ بأنها بضاعة تالفة":
      - heading "وسم التذكرة ٤٨٢١ بأنها بضاعة تالفة" [level=2]
      - paragraph: تم
      - paragraph: وكيل الدعم
      - time: ١ ديسمبر ٢٠٢٦، ١١:٣١ ص غرينتش+٢
      - heading "النتيجة" [level=3]
      - paragraph: اكتمل الإجراء.
      - heading "لماذا سُمح به" [level=3]
      - paragraph: يُسمح للوكيل بوسم التذاكر.
      - paragraph: tags · policy.yaml:18
      - heading "من أكّده" [level=3]
      - paragraph: لا أحد. فعله الوكيل بنفسه.
      - heading "في السجل" [level=3]
      - term: نُفِّذ على
      - definition: التذكرة ٤٨٢١
      - term: الإيصال
      - definition: receipt-7f3a
      - button "الاستدعاء كما هو"
      - button "تراجع"
      - paragraph: يمكن التراجع عن هذا.
      - status: "تم: وسم التذكرة ٤٨٢١ بأنها بضاعة تالفة"
    - status
pictureFile: 79e73a3fd9dd2c6f
audited: 950a84f572524c77

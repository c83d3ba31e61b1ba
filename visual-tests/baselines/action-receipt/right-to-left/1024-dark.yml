version: 1
width: 1024
height: 448
minHeight: 0
theme: dark
forcedColors: false
pixels: b09917fd7a7cd1fe
markup: 3c8ae837d6f94e97.html
assets:
  - b1242cdc9a12ff91.css
fonts:
  7607354f1c7c3aff.woff2: "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2"
  18be452724bfdc23.woff2: "@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2"
  ce85091f020920b6.woff2: "@fontsource-variable/noto-sans-arabic/files/noto-sans-arabic-arabic-wght-normal.woff2"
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

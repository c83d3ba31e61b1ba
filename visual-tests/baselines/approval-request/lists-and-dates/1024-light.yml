version: 2
width: 1024
height: 779
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 6a52e26c76c4469f
markup: 240fcefc1703a74f.json
assets:
  - 555e0256c57e3823.css
  - 7607354f1c7c3aff.woff2
tree: |
  - main:
    - heading "No preview, with lists and dates" [level=1]
    - region "Book a call with a customer":
      - heading "Book a call with a customer" [level=2]
      - paragraph: Needs your approval
      - paragraph: Support agent, for Maya Chen
      - heading "What it affects" [level=3]
      - term: Calendar ID
      - definition: support
      - term: Subject
      - definition: Replacement lamp for order 1042
      - term: Starts
      - definition: Thu, Dec 3, 2026, 10:00 AM EST
      - term: Guests
      - definition:
        - list:
          - listitem: ada@example.com
          - listitem: sam@shop.example
      - term: Reminder
      - definition:
        - term: Method
        - definition: email
        - term: Minutes before
        - definition: "30"
      - term: Send invitations
      - definition: "Yes"
      - button "Exact call"
      - heading "Why it asks" [level=3]
      - paragraph: Calls with customers need your approval.
      - heading "What is at stake" [level=3]
      - paragraph: It has effects outside this product. It acts in someone's name or affects other people.
      - heading "Can be undone" [level=3]
      - paragraph: It can be reversed after it runs.
      - heading "What your approval covers" [level=3]
      - text: This action only Once, exactly as shown. It asks again next time.
      - paragraph: You can revoke it until the action starts.
      - button "Approve"
      - button "Decline"
      - paragraph: Nothing runs until you answer.
      - time: Expires Dec 1, 2026, 4:40 AM EST
      - status: "Needs your approval: Book a call with a customer"
    - status
pictureFile: d4c7190be1030d33
audited: 4c28ad47873388a5

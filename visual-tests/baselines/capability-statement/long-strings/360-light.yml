version: 2
width: 360
height: 1228
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: 8258b5872e018a1a
markup: 1bacf1f8a1ab3cea.json
assets:
  - 8e54bc3491e50e52.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "Very long strings" [level=1]
    - region "What this agent can do":
      - heading "What this agent can do" [level=2]
      - heading "Does on its own" [level=3]
      - paragraph: Logged on the record
      - list "Does on its own":
        - listitem:
          - paragraph: Look up orders, deliveries and returns across every regional warehouse and marketplace
          - paragraph: fulfilment.international.orders.lookup_by_customer_reference_or_tracking_number
          - 'button "Change: Look up orders, deliveries and returns across every regional warehouse and marketplace"': Change
      - heading "Asks you first" [level=3]
      - paragraph: Waits until you say yes
      - list "Asks you first":
        - listitem:
          - paragraph: Refund a customer
          - paragraph: Up to $2,000 per ticket and $10,000 a month, only to the original payment method, and only within 90 days of delivery
          - paragraph: billing.refund
          - 'button "Change: Refund a customer"': Change
      - heading "Never does" [level=3]
      - paragraph: Not even if you ask
      - list "Never does":
        - listitem:
          - paragraph: Forward a ticket to escalations.international.marketplace.partners@example.com
          - paragraph: tickets.forward
      - heading "See what it would do" [level=3]
      - paragraph: Pick a request. Nothing runs.
      - list "See what it would do":
        - listitem:
          - button "The parcel came in three boxes, one was soaked through, and I would like my money back for that part only" [expanded]
          - list "The parcel came in three boxes, one was soaked through, and I would like my money back for that part only":
            - listitem:
              - paragraph: Look up the order and match each of the three boxes to its delivery record
              - paragraph: Does on its own
            - listitem:
              - paragraph: Refund $212.40 for the items in the second box, to the original card
              - paragraph: Asks you first
              - paragraph: Waits for you here
      - button "Enable agent"
      - paragraph: Built from the 3 tools enabled here
      - paragraph:
        - time: Dec 1, 2026, 9:30 AM UTC
        - text: Changed by International marketplace support operations
      - status: The list is ready.
    - status
pictureFile: 84eb789d1cd8ef4c
audited: 37bf0104b50c8c90

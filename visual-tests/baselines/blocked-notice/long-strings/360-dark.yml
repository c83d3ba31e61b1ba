version: 2
width: 360
height: 637
minHeight: 0
media:
  colorScheme: light
  reducedMotion: reduce
pixels: a7ee23d78d553525
markup: b0444a14e8212178.json
assets:
  - 0dfa09337995c221.css
  - 7607354f1c7c3aff.woff2
  - 18be452724bfdc23.woff2
tree: |
  - main:
    - heading "Long strings" [level=1]
    - region "mcp__warehouse_management__export_international_shipping_manifest":
      - heading "mcp__warehouse_management__export_international_shipping_manifest" [level=2]
      - paragraph: Blocked
      - paragraph: Support agent
      - paragraph: The agent tried to do this, and it did not run.
      - code: https://example.com/manifests/8f14e45fceea167a5a36dedd4bea2543c9f0f895fb98ab9159f51fd0297e236d?include=addresses,phone_numbers
      - heading "What stopped it" [level=3]
      - paragraph: It is not on the skill's list of tools.
      - paragraph: "Skill: order-lookup"
      - paragraph: skills/order-lookup/SKILL.md
      - heading "Allowed instead" [level=3]
      - list "Allowed instead":
        - listitem: mcp__warehouse_management__look_up_international_shipment
      - heading "Smallest change to allow it" [level=3]
      - paragraph: "Add this to the skill's allowed tools:"
      - code: mcp__warehouse_management__export_international_shipping_manifest
      - status: "Blocked: mcp__warehouse_management__export_international_shipping_manifest"
pictureFile: 241347c513810aa2
audited: 7b869d9cef81c643

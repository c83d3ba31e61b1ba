# The support agent of a fictional shop. Whatever no rule allows, it never does.
version: 1
principal: agent:support

rules:
  - tool: orders.lookup
    tier: auto
    text: Look up orders
  - tool: deliveries.track
    tier: auto
    text: Track deliveries
  - tool: help.search
    tier: auto
    text: Search help articles
  - tool: replies.draft
    tier: auto
    text: Draft replies
  - tool: tickets.tag
    tier: auto
    text: Tag tickets
  - tool: tickets.route
    tier: auto
    text: Route tickets to another team
  - tool: billing.refund
    tier: ask
    text: Refund a customer
    limit: { input: amount, max: 2000, currency: USD, unit: per refund }
    total: { input: amount, max: 5000, currency: USD, per: day }
  - tool: billing.credit
    tier: ask
    text: Give store credit
    limit: { input: amount, max: 100, currency: USD }
    otherwise: never
  - tool: email.send
    tier: ask
    text: Email a customer
  - tool: accounts.delete
    tier: never
    text: Delete a customer account

capabilities:
  orders.lookup: { group: Orders, goals: [resolve-ticket, handle-refund, review-account] }
  deliveries.track: { group: Orders, goals: [resolve-ticket] }
  help.search: { group: Replies, goals: [resolve-ticket] }
  replies.draft: { group: Replies, goals: [resolve-ticket] }
  email.send:
    group: Replies
    goals: [resolve-ticket, handle-refund]
    risk: { externalImpact: high, socialImpact: medium }
    secret: [body]
  tickets.tag:
    group: Tickets
    goals: [resolve-ticket, handle-refund]
    risk: { reversible: true }
  tickets.route:
    group: Tickets
    goals: [resolve-ticket]
    risk: { reversible: true }
  billing.refund:
    group: Billing
    goals: [handle-refund]
    risk: { money: high, reversible: false }
  billing.credit:
    group: Billing
    text: Give store credit
    goals: [handle-refund]
    requires: [billing:credit]
  accounts.delete:
    group: Accounts
    goals: [review-account]
    note: Customers do this themselves
  cards.read: { group: Billing, text: See full card numbers, noTool: true }

aliases:
  get_order: orders.lookup

samples:
  - id: late-parcel
    request: Where is my parcel?
    steps:
      - { tool: orders.lookup, text: Look up the order }
      - { tool: deliveries.track, text: Track the delivery }
      - { tool: replies.draft, text: Draft a reply }
      - { tool: email.send, text: Email the customer }
  - id: broken-lamp
    request: The lamp arrived broken. Can I have my $80 back?
    steps:
      - { tool: orders.lookup, text: Look up the order }
      - { tool: billing.refund, input: { amount: 80 }, text: Refund $80 }
      - { tool: tickets.tag, text: Tag the ticket as damaged goods }
  - id: close-account
    request: Delete my account.
    steps:
      - { tool: orders.lookup, text: Check for open orders }
      - { tool: accounts.delete, text: Delete the account }
      - { tool: email.send, text: Email a confirmation }

# Parts of the site's own pages, shot as site/<name>. All but the first match of each `only`
# selector is cut from the page, so editing prose or adding a page changes none of them.
header:
  path: 404.html
  only: [header.header]
  minHeight: 72
not-found:
  path: 404.html
  only: [main]
example-controls:
  path: patterns/capability-statement/
  only:
    - example-controls [role=group]
    - example-controls .phone-caption
  minHeight: 260

rules:
  log-delivery: off
overrides:
  - match: { deployment: "*:prod" }
    rules:
      missing-first-on-demand: { min: 2 }

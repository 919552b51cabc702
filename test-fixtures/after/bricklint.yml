# The compute decision for the wind farm pipelines. `mvn verify` holds every change to it.

rules:
  # Every environment retries and restarts as production does.
  development-mode: { everywhere: true }
  missing-policy: error
  # A backlog is worked off in batches of a bounded size.
  admission-limits: error

overrides:
  # Ingest tracks many flows on its driver, and decodes vibration frames in Python on its workers.
  - match: { resource: "*ingest*" }
    rules:
      driver-min-memory: { gib: 32 }
      worker-memory-per-core: { gib: 8 }
      worker-local-nvme: error

  # Alarms must keep arriving when all spot workers are reclaimed at once.
  - match: { deployment: "**/prod", resource: "*ingest*" }
    rules:
      missing-first-on-demand: { min: 2 }

  # Scoring tasks only wait for the wear model, which serves 128 requests at a time.
  - match: { resource: "*scoring*" }
    rules:
      worker-memory-per-core: off
      edition-too-high: error
      downstream-concurrency: { requestsPerTask: 4, limit: 128 }

- id: bricklint
  name: bricklint
  description: Checks the Databricks compute that the repository would deploy.
  entry: bin/bricklint check
  language: script
  # An edit or a deletion in one file can break a resource in another, so the whole repository is always checked.
  pass_filenames: false
  always_run: true
  require_serial: true

# Spark settings of the ingest cluster in every environment.
spark.databricks.delta.autoCompact.enabled: "true"
spark.databricks.io.cache.enabled: "true"
spark.sql.session.timeZone: UTC
spark.sql.shuffle.partitions: "200"

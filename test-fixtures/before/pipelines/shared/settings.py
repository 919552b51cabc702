"""Constants that all pipelines share."""

FEEDS = ["scada", "vibration", "alarms"]

TABLE_PROPERTIES = {
    "delta.autoOptimize.optimizeWrite": "true",
    "delta.autoOptimize.autoCompact": "true",
}

LANDING_PROPERTIES = {**TABLE_PROPERTIES, "quality": "bronze", "pipelines.reset.allowed": "false"}
CLEAN_PROPERTIES = {**TABLE_PROPERTIES, "quality": "silver"}

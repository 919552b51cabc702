"""Constants that all pipelines share."""

FEEDS = ["scada", "vibration", "alarms"]

# Predictive optimization compacts these tables, so no write has to.
TABLE_PROPERTIES = {
    "delta.autoOptimize.optimizeWrite": "true",
    "delta.autoOptimize.autoCompact": "false",
}

LANDING_PROPERTIES = {**TABLE_PROPERTIES, "quality": "bronze", "pipelines.reset.allowed": "false"}
CLEAN_PROPERTIES = {**TABLE_PROPERTIES, "quality": "silver"}

MAX_FILES_PER_TRIGGER = 200
MAX_BYTES_PER_TRIGGER = "256m"

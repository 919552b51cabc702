"""One landing table for each feed that the turbines upload."""

from pyspark import pipelines as dp
from pyspark.sql import functions as F

from shared.settings import FEEDS, LANDING_PROPERTIES, MAX_BYTES_PER_TRIGGER, MAX_FILES_PER_TRIGGER

LANDING_URL = spark.conf.get("windfarm.landing_url")


def landing_table(feed):
    @dp.table(name=f"{feed}_landing", table_properties=LANDING_PROPERTIES)
    def land():
        return (
            spark.readStream.format("cloudFiles")
            .option("cloudFiles.format", "json")
            .option("cloudFiles.inferColumnTypes", "true")
            .option("cloudFiles.maxFilesPerTrigger", MAX_FILES_PER_TRIGGER)
            .option("cloudFiles.maxBytesPerTrigger", MAX_BYTES_PER_TRIGGER)
            .load(f"{LANDING_URL}/{feed}")
            .withColumn("landed_at", F.current_timestamp())
        )


for feed in FEEDS:
    landing_table(feed)

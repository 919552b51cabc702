"""One landing table for each feed that the turbines upload."""

from pyspark import pipelines as dp
from pyspark.sql import functions as F

from shared.settings import FEEDS, LANDING_PROPERTIES

LANDING_URL = spark.conf.get("windfarm.landing_url")


def landing_table(feed):
    @dp.table(name=f"{feed}_landing", table_properties=LANDING_PROPERTIES)
    def land():
        return (
            spark.readStream.format("cloudFiles")
            .option("cloudFiles.format", "json")
            .option("cloudFiles.inferColumnTypes", "true")
            .load(f"{LANDING_URL}/{feed}")
            .withColumn("landed_at", F.current_timestamp())
        )


for feed in FEEDS:
    landing_table(feed)

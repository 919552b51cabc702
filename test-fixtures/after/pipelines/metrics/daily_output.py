"""Figures for the morning report."""

from pyspark import pipelines as dp
from pyspark.sql import functions as F


@dp.materialized_view(table_properties={"quality": "gold"})
def daily_output():
    return (
        spark.read.table("ingest.power_readings")
        .groupBy("turbine_id", F.to_date("measured_at").alias("day"))
        .agg(F.avg("power_kw").alias("mean_power_kw"), F.max("wind_speed").alias("top_wind_speed"))
    )

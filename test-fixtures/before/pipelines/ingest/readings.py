"""Checked readings, without the repeats that a turbine sends after losing its link."""

import base64
import struct

from pyspark import pipelines as dp
from pyspark.sql import functions as F

from shared.settings import CLEAN_PROPERTIES


@F.udf("array<float>")
def decode_frame(frame):
    """A vibration frame is Base64 of little-endian floats."""
    raw = base64.b64decode(frame)
    return list(struct.unpack(f"<{len(raw) // 4}f", raw))


@dp.table(table_properties=CLEAN_PROPERTIES)
@dp.expect_or_drop("has_turbine", "turbine_id IS NOT NULL")
@dp.expect("plausible_wind", "wind_speed BETWEEN 0 AND 75")
def power_readings():
    return (
        spark.readStream.table("scada_landing")
        .withColumn("measured_at", F.to_timestamp("measured_at"))
        .withWatermark("measured_at", "2 hours")
        .dropDuplicates(["turbine_id", "measured_at"])
    )


@dp.table(table_properties=CLEAN_PROPERTIES)
@dp.expect_or_drop("has_samples", "size(samples) > 0")
def vibration_frames():
    return (
        spark.readStream.table("vibration_landing")
        .select("turbine_id", "bearing", "measured_at", decode_frame("frame").alias("samples"))
    )

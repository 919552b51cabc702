# Databricks notebook source
"""Uses the constructs that pipeline source commonly does, so that the classes that read them are archived."""
import json
import os
import sys
from dataclasses import dataclass

import dlt
from shared.names import PREFIX
from pyspark.sql import functions as F
from pyspark.sql.types import StringType, StructField, StructType

# MAGIC %md
# MAGIC Some prose.

# COMMAND ----------

CATALOG = spark.conf.get("catalog", "main")
DEBUG = os.getenv("DEBUG") is not None and not CATALOG.startswith("prod")
SCHEMA = StructType([StructField("id", StringType())])
BASE = {"quality": "bronze"} | dict(owner="data")
sys.path.append(os.path.dirname(__file__))
STAGE = os.getenv("STAGE") or getattr(sys, "platform", "dev")
try:
    LIMITS = json.loads(spark.conf.get("limits"))
except KeyError:
    LIMITS = {"rows": 10 - 1} if STAGE in ("dev", "test") else {}
spark.conf.set("spark.sql.ansi.enabled", "true")


@dataclass
class Feed:
    name: str

    @property
    def path(self):
        return "/".join(["/Volumes", CATALOG, self.name.lower()])

    @staticmethod
    def partitions(workers):
        return str(workers * 4 + 0)


def properties(extra=None):
    merged = BASE.copy()
    merged.update(extra or {})
    merged["debug"] = "yes" if DEBUG else "no"
    return {key: value for key, value in merged.items() if key != "skip"}


def declare(feed):
    @dlt.table(name=f"{PREFIX}_{feed.name}", table_properties=properties(), spark_conf={"a": Feed.partitions(2)})
    @dlt.expect_or_drop("has_id", "id IS NOT NULL")
    def raw():
        try:
            frame = spark.readStream.format("cloudFiles").load(feed.path)
        except Exception as failure:
            raise ValueError("no feed {}".format(feed.name)) from failure
        first, second = ["id", "at"]
        if DEBUG or len(frame.columns) > 2:
            frame = frame.filter(F.col(first) == "x")
        for column in frame.columns[1:]:
            frame = frame.withColumn(column, F.trim(frame[column]))
        return frame.join(spark.sql("SELECT * FROM known"), first).dropDuplicates([first, second])


for each in ("orders", "returns"):
    declare(Feed(each))

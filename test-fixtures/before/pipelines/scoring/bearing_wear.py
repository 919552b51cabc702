"""Asks the wear model about each vibration frame. The tasks spend their time waiting for it."""

from concurrent.futures import ThreadPoolExecutor

import pandas as pd
import requests
from pyspark import pipelines as dp
from pyspark.sql import functions as F

from shared.settings import CLEAN_PROPERTIES

MODEL_URL = spark.conf.get("windfarm.model_url")
REQUESTS_PER_TASK = 4


def ask_model(samples):
    response = requests.post(MODEL_URL, json={"samples": samples.tolist()}, timeout=30)
    response.raise_for_status()
    return response.json()["wear"]


@F.pandas_udf("double")
def wear(frames: pd.Series) -> pd.Series:
    with ThreadPoolExecutor(REQUESTS_PER_TASK) as pool:
        return pd.Series(list(pool.map(ask_model, frames)))


@dp.table(table_properties=CLEAN_PROPERTIES)
def bearing_wear():
    return (
        spark.readStream.table("ingest.vibration_frames")
        .select("turbine_id", "bearing", "measured_at", wear("samples").alias("wear"))
    )

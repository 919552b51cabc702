locals {
  environment = "prod"
  log_volume  = "/Volumes/windfarm_${local.environment}/operations/cluster_logs"
  tags        = { team = "turbine-data", environment = local.environment }

  # Each policy and its pipeline read the same values, so they always change in one apply.
  ingest = {
    driver          = "r6i.xlarge"
    worker          = "r6id.xlarge"
    worker_cores    = 4
    max_workers     = 4
    first_on_demand = 2
  }

  scoring = {
    driver          = "m6i.xlarge"
    worker          = "c6a.xlarge"
    worker_cores    = 4
    max_workers     = 6
    first_on_demand = 1
  }
}

module "ingest_policy" {
  source = "../../modules/cluster-policy"

  name                = "ingest-${local.environment}"
  driver_node_type_id = local.ingest.driver
  node_type_id        = local.ingest.worker
  first_on_demand     = local.ingest.first_on_demand
  tags                = local.tags
}

module "ingest" {
  source = "../../modules/pipeline"

  name        = "ingest"
  environment = local.environment
  sources     = ["ingest/landing.py", "ingest/readings.py"]
  edition     = "ADVANCED"
  continuous  = true
  development = false
  tags        = local.tags

  configuration = {
    "windfarm.landing_url" = "s3://windfarm-${local.environment}-landing"
  }

  cluster = {
    policy_id           = module.ingest_policy.id
    driver_node_type_id = local.ingest.driver
    node_type_id        = local.ingest.worker
    first_on_demand     = local.ingest.first_on_demand
    max_workers         = local.ingest.max_workers
    log_volume          = local.log_volume

    spark_conf = merge(yamldecode(file("${path.module}/../../pipelines/ingest/spark-conf.yml")), {
      "spark.sql.shuffle.partitions" = local.ingest.max_workers * local.ingest.worker_cores
    })
  }
}

module "scoring_policy" {
  source = "../../modules/cluster-policy"

  name                = "scoring-${local.environment}"
  driver_node_type_id = local.scoring.driver
  node_type_id        = local.scoring.worker
  first_on_demand     = local.scoring.first_on_demand
  tags                = local.tags
}

module "scoring" {
  source = "../../modules/pipeline"

  name        = "scoring"
  environment = local.environment
  sources     = ["scoring/bearing_wear.py"]
  edition     = "CORE"
  continuous  = true
  development = false
  tags        = local.tags

  configuration = {
    "windfarm.model_url" = "https://wear-model.${local.environment}.example.com/score"
  }

  cluster = {
    policy_id           = module.scoring_policy.id
    driver_node_type_id = local.scoring.driver
    node_type_id        = local.scoring.worker
    first_on_demand     = local.scoring.first_on_demand
    max_workers         = local.scoring.max_workers
    log_volume          = local.log_volume

    spark_conf = {
      "spark.sql.shuffle.partitions" = local.scoring.max_workers * local.scoring.worker_cores
    }
  }
}

module "metrics" {
  source = "../../modules/pipeline"

  name        = "metrics"
  environment = local.environment
  sources     = ["metrics/daily_output.py"]
}

locals {
  environment = "prod"
  node_type   = "r5d.large"
  tags        = { team = "turbine-data", environment = local.environment }
}

module "policy" {
  source = "../../modules/cluster-policy"

  name         = "pipelines-${local.environment}"
  node_type_id = local.node_type
  tags         = local.tags
}

module "ingest" {
  source = "../../modules/pipeline"

  name        = "ingest"
  environment = local.environment
  sources     = ["ingest/landing.py", "ingest/readings.py"]
  edition     = "ADVANCED"
  continuous  = true
  development = true
  tags        = local.tags

  configuration = {
    "windfarm.landing_url" = "s3://windfarm-${local.environment}-landing"
  }

  cluster = {
    policy_id       = module.policy.id
    node_type_id    = local.node_type
    first_on_demand = 0
    max_workers     = 8
    spark_conf      = yamldecode(file("${path.module}/../../pipelines/ingest/spark-conf.yml"))
  }
}

module "scoring" {
  source = "../../modules/pipeline"

  name        = "scoring"
  environment = local.environment
  sources     = ["scoring/bearing_wear.py"]
  edition     = "ADVANCED"
  tags        = local.tags

  configuration = {
    "windfarm.model_url" = "https://wear-model.${local.environment}.example.com/score"
  }

  cluster = {
    policy_id    = module.policy.id
    node_type_id = "r5.xlarge"
    max_workers  = 6
  }
}

module "metrics" {
  source = "../../modules/pipeline"

  name        = "metrics"
  environment = local.environment
  sources     = ["metrics/daily_output.py"]
}

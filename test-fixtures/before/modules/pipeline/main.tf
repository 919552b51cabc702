terraform {
  required_providers {
    databricks = {
      source = "databricks/databricks"
    }
  }
}

locals {
  root_path = "/Workspace/windfarm/${var.environment}/pipelines"
}

resource "databricks_pipeline" "this" {
  name          = var.name
  catalog       = "windfarm_${var.environment}"
  schema        = var.name
  root_path     = local.root_path
  edition       = var.edition
  continuous    = var.continuous
  development   = var.development
  serverless    = var.cluster == null
  configuration = var.configuration

  dynamic "cluster" {
    for_each = var.cluster == null ? [] : [var.cluster]

    content {
      label               = "default"
      policy_id           = cluster.value.policy_id
      node_type_id        = cluster.value.node_type_id
      driver_node_type_id = cluster.value.driver_node_type_id
      spark_conf          = cluster.value.spark_conf
      custom_tags         = var.tags

      autoscale {
        min_workers = cluster.value.min_workers
        max_workers = cluster.value.max_workers
        mode        = "ENHANCED"
      }

      aws_attributes {
        availability    = "SPOT_WITH_FALLBACK"
        first_on_demand = cluster.value.first_on_demand
      }

      dynamic "cluster_log_conf" {
        for_each = cluster.value.log_volume[*]

        content {
          volumes {
            destination = "${cluster_log_conf.value}/${var.name}"
          }
        }
      }
    }
  }

  dynamic "library" {
    for_each = var.sources

    content {
      file {
        path = "${local.root_path}/${library.value}"
      }
    }
  }
}

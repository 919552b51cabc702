terraform {
  required_providers {
    databricks = {
      source = "databricks/databricks"
    }
  }
}

locals {
  pinned = merge(
    {
      "cluster_type"                   = "dlt"
      "node_type_id"                   = var.node_type_id
      "driver_node_type_id"            = var.driver_node_type_id
      "aws_attributes.availability"    = "SPOT_WITH_FALLBACK"
      "aws_attributes.first_on_demand" = var.first_on_demand
    },
    { for key, value in var.tags : "custom_tags.${key}" => value },
  )
}

resource "databricks_cluster_policy" "this" {
  name = var.name

  definition = jsonencode(merge(
    { for path, value in local.pinned : path => { type = "fixed", value = value } if value != null },
    { "autoscale.max_workers" = { type = "range", maxValue = var.max_workers } },
  ))
}

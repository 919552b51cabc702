terraform {
  required_version = ">= 1.6"

  required_providers {
    databricks = {
      source  = "databricks/databricks"
      version = "~> 1.90"
    }
  }
}

variable "workspace_url" {
  description = "Supplied by the deploy job."
  type        = string
}

provider "databricks" {
  host = var.workspace_url
}

output "id" {
  value = databricks_cluster_policy.this.id
}

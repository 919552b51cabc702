output "id" {
  value = databricks_pipeline.this.id
}

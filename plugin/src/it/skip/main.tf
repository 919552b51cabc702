resource "databricks_cluster" "etl" {
  cluster_name = "etl"
  node_type_id = "r5d.large"
  num_workers  = 2
  aws_attributes {
    availability = "ON_DEMAND"
  }
}

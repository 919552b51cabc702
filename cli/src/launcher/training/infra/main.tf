variable "serverless" {
  type = bool
}

data "databricks_node_type" "smallest" {
  count      = !var.serverless ? 1 : 0
  local_disk = true
}

module "job" {
  source   = "./job"
  for_each = toset(["a", "b"])
  name     = format("%s-%s", upper(each.key), replace("x y", " ", "-"))
  node     = try(coalesce(null, data.databricks_node_type.smallest[0].id), "m5.large")
  tasks    = [for key in keys({ a = 1 }) : { key = key } if contains(["a"], key) && length(key) > 0]
}

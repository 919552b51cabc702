variable "name" {}
variable "node" {}
variable "tasks" {}

resource "databricks_job" "this" {
  name = var.name

  dynamic "task" {
    for_each = var.tasks
    content {
      task_key = lookup(task.value, "key", "main")
      new_cluster {
        node_type_id = var.node
      }
    }
  }
}

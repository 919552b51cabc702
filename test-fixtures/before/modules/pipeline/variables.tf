variable "name" {
  type = string
}

variable "environment" {
  type = string
}

variable "sources" {
  description = "Python files, relative to the pipelines directory."
  type        = list(string)
}

variable "cluster" {
  description = "Classic compute. Null makes the pipeline serverless."
  type = object({
    policy_id           = string
    node_type_id        = string
    driver_node_type_id = optional(string)
    first_on_demand     = optional(number)
    min_workers         = optional(number, 1)
    max_workers         = number
    spark_conf          = optional(map(string), {})
    log_volume          = optional(string)
  })
  default = null
}

variable "edition" {
  type    = string
  default = null
}

variable "continuous" {
  type    = bool
  default = false
}

variable "development" {
  type    = bool
  default = false
}

variable "configuration" {
  type    = map(string)
  default = {}
}

variable "tags" {
  type    = map(string)
  default = {}
}

variable "name" {
  type = string
}

variable "node_type_id" {
  description = "The only worker type that the policy allows."
  type        = string
}

variable "driver_node_type_id" {
  description = "The only driver type that the policy allows. Null leaves it free."
  type        = string
  default     = null
}

variable "first_on_demand" {
  description = "How many nodes, counting the driver first, are never spot. Null leaves it free."
  type        = number
  default     = null
}

variable "max_workers" {
  type    = number
  default = 10
}

variable "tags" {
  type    = map(string)
  default = {}
}

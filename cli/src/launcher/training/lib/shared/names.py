PREFIX = "raw"

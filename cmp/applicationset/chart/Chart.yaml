apiVersion: v2
name: set
description: Fills in the Go templates of an ApplicationSet. See go_template.py.
version: 1.0.0

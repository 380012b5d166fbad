apiVersion: v2
name: echo
description: Prints all that Helm was told
version: 1.0.0

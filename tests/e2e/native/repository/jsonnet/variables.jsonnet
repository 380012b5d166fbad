(import 'map.libsonnet')('variables', { app: std.extVar('app'), sum: std.toString(std.extVar('sum') + 1) })

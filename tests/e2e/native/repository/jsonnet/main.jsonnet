local map = import 'map.libsonnet';
function(tier='none', sizes=[]) [
  map('main', { tier: tier, sizes: std.toString(sizes), origin: importstr 'origin.txt' }),
  null,
  { apiVersion: 'example.com/v1', kind: 'Widget', metadata: { name: 'w' }, spec: { third: 1 / 3, big: 1e15, face: '😀' } },
]

"""Apps that are hard to draw."""

from tests.check.support import config_map, database_app, make, workload

HOSTILE = [
    '</script><img src=x onerror="document.title=1">',
    '"]; evil [label="x"] //\\',
    "<!-- <script> &lt; `**b**` $title",
    "__proto__",
]


def hostile_app():
    return [
        found for name in HOSTILE for found in (config_map(name), workload("Deployment", name, reads=name))
    ]


def large_app():
    monitors = [make("example.com/v1", "Monitor", f"m{number}", wave=5) for number in range(10)]
    return [*database_app(), *(config_map(f"c{number}") for number in range(30)), *monitors]

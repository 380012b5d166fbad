"""autowave orders an Argo CD Application's manifests into sync waves.

The interface is the command line. Every module in this package is private.
"""

__all__ = ["__version__"]
__version__ = "0.1.0"

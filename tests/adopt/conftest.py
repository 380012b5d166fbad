from tests.fleet.seeing.conftest import checkout

__all__ = ["checkout"]

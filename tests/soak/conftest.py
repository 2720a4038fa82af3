from tests.ui.conftest import launch, qapp

__all__ = ["launch", "qapp"]

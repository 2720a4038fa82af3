"""A disk that is full."""

import sys
from contextlib import contextmanager
from unittest.mock import patch

import pytest


@contextmanager
def files_limited_to(size):
    """No file of this process can be written past `size` bytes, as on a full disk."""
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    with patch.object(sys, "dont_write_bytecode", new=True):  # Python would keep a file that was cut short.
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)

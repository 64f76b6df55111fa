"""Marks for tests that hold on one kind of system."""

import sys

import pytest

WINDOWS = sys.platform == "win32"

windows_only = pytest.mark.skipif(not WINDOWS, reason="only on Windows")


def posix_only(why):
    return pytest.mark.skipif(WINDOWS, reason=f"on Windows {why}")

"""Tests that need something from the system skip without it, except in CI."""

import os
import shutil

import pytest


def need(found, what):
    if not found:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"needs {what}")
    return found


def need_programs(*names):
    for name in names:
        need(shutil.which(name), name)

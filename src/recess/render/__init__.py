"""Shapes to pixels."""

import os

# Set before any module here imports pygame, which would otherwise print a banner.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

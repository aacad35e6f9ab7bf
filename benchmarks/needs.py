"""What each benchmark needs installed, so that it can name what is missing before it starts."""

import os
import shutil
from collections.abc import Callable
from ctypes.util import find_library
from importlib.util import find_spec

# Each Debian package, and how to tell that it is there.
SYSTEM: dict[str, Callable[[], object]] = {
    "xvfb": lambda: shutil.which("Xvfb"),
    "openbox": lambda: shutil.which("openbox"),
    "xdotool": lambda: shutil.which("xdotool"),
    "x11-utils": lambda: shutil.which("xwininfo"),
    "libxtst6": lambda: find_library("Xtst"),
    "python3-tk": lambda: _imports("tkinter"),
    "python3-examples": lambda: find_spec("turtledemo"),
    "nodejs": lambda: shutil.which("node"),
    "chromium": lambda: any(
        map(shutil.which, (os.environ.get("CHROMIUM", "chromium"), "chromium-browser"))
    ),
}
WINDOW = ["xvfb", "openbox", "xdotool"]
BROWSER = ["chromium", "playwright"]

# Any name that is not in SYSTEM is a Python package.
NEEDS = {
    "start": WINDOW,
    "frames": WINDOW,
    "pacman": WINDOW,
    "canvas": [*WINDOW, "python3-tk"],
    "live": [*WINDOW, "x11-utils", "libxtst6"],
    "web": BROWSER,
    "workbench": BROWSER,
    "rewind": [*BROWSER, "nodejs"],
    "course": BROWSER,
    "turtle_speed": [*WINDOW, *BROWSER, "python3-tk"],
    "real_turtles": [*WINDOW, "python3-tk", "python3-examples"],
    "report": BROWSER,
    "teach": BROWSER,
    "poker": ["phevaluator", "treys"],
    "hint": ["numpy", "phevaluator"],
}


def _imports(module: str) -> bool:
    """Python may have a module, and lack the system's library that it loads."""
    try:
        __import__(module)
    except ImportError:
        return False
    return True


def lacking(benchmark: str) -> str:
    """What to install for that benchmark, or nothing if it can run."""
    needs = NEEDS.get(benchmark, [])
    system = [name for name in needs if name in SYSTEM and not SYSTEM[name]()]
    python = [name for name in needs if name not in SYSTEM and not find_spec(name)]
    steps = []
    if system:
        steps.append(f"`apt-get install {' '.join(system)}` (on Debian)")
    if python:
        steps.append(f"`pip install {' '.join(python)}`")
    return f"for want of a package: run {' and '.join(steps)}." if steps else ""

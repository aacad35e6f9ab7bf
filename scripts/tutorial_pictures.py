"""Redraw the tutorial's pictures from its own code: python -m scripts.tutorial_pictures"""

import re
from pathlib import Path

from recess import canvas

DOCS = Path(__file__).parent.parent / "docs"
TOP_OF_CANVAS = (400, 200)
CODE_AND_PICTURE = re.compile(r"```python\n(.*?)```\n\n[^\n]*pictures/([\w.-]+)", re.DOTALL)


def steps() -> dict[str, str]:
    """Each picture's file name, with the code that stands above it."""
    page = (DOCS / "tutorial.md").read_text(encoding="utf-8")
    return {picture: code for code, picture in CODE_AND_PICTURE.findall(page)}


def recordings() -> dict[str, canvas.Recording]:
    """Run each step on a fresh canvas, keeping the procedures of the steps before it."""
    names: dict[str, object] = {}
    recorded = {}
    for picture, code in steps().items():
        with canvas.record() as recorded[picture]:
            if "play_game" not in code:
                canvas.set_size(*TOP_OF_CANVAS)
            exec(code, names)
    return recorded


def main() -> None:
    for picture, recording in recordings().items():
        recording.save(DOCS / "pictures" / picture)


if __name__ == "__main__":
    main()

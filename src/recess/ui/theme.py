"""The one look that every screen shares."""

GROUND = "#0b1020"
WELL = "#060914"  # sunk into a panel
PANEL = "#182041"
RAISED = "#2b3768"
EDGE = "#5563a0"
SCRIM = "#04060dcc"  # dims the screen behind a dialog

INK = "#f4f6ff"
MUTED = "#aab3d9"
ACCENT = "#ffb627"
ON_ACCENT = "#241500"
FOCUS = "#7fd4ff"

RED = "#ff5257"
BLUE = "#52a5ff"
GREEN = "#3fd68f"
PURPLE = "#c38bff"

SMALL, BODY, TITLE, HUGE = 14, 17, 24, 40

GAP = 8
CORNER = 16
TARGET = 44  # the least width and height of anything that is pressed


def ease_out(progress: float) -> float:
    """Quick at first and gentle at the end, from 0 to 1."""
    return 1 - (1 - min(1, max(0, progress))) ** 3

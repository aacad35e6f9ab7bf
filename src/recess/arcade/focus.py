"""Which control the keyboard is on, and where each key takes it."""

from recess.ui.scene import Control

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def start(controls: list[Control]) -> str:
    """The main control, even if disabled: a repeated Enter must not slip on to Reset."""
    usable = [each for each in controls if each.takes_focus]
    return next((each.id for each in usable if each.main), usable[-1].id if usable else "")


def move(controls: list[Control], current: Control, key: str) -> str:
    """The id of the control that Tab, Shift-Tab or an arrow leads to."""
    order = [each for each in controls if each.takes_focus and (each.enabled or each is current)]
    if key not in ARROWS:
        return order[(order.index(current) + (1 if key == "tab" else -1)) % len(order)].id
    dx, dy = ARROWS[key]
    here = current.box

    def ahead(control: Control) -> float:
        there = control.box
        reach = (here.width + there.width if dx else here.height + there.height) / 2
        return (there.x - here.x) * dx + (there.y - here.y) * dy - reach

    def aside(control: Control) -> float:
        return abs((control.box.x - here.x) * dy + (control.box.y - here.y) * dx)

    beyond = [each for each in order if ahead(each) >= -1]
    return min(beyond, key=lambda each: ahead(each) + aside(each), default=current).id

"""The box that `ask` and `show_message` put over a learner's picture."""

from recess.media.geometry import Box
from recess.ui import theme
from recess.ui.dialog import Dialog
from recess.ui.events import Event, Key, Pointer, Typed
from recess.ui.layout import View, rounded
from recess.ui.scene import Scene
from recess.ui.views import Label, TextField

LEAST_SIZE = (320, 280)  # of a window that holds one
MOST_LETTERS = 2000


class CanvasDialog:
    def __init__(self, text: str, asks: bool) -> None:
        text = "\n".join(text.replace("\0", "").expandtabs(4).splitlines())
        self._text = text if len(text) <= MOST_LETTERS else text[:MOST_LETTERS] + "…"
        self._order = ["answer", "cancel", "ok"] if asks else ["ok"]
        self._asks = asks
        self._typed = self._hovered = self._held = ""
        self._focused = self._order[0]
        self.pressed = ""  # "ok" or "cancel", once it has been answered

    @property
    def answer(self) -> str | None:
        return self._typed if self._asks and self.pressed == "ok" else None

    def scene(self, width: float, height: float) -> Scene:
        scene = Scene(width, height, 1, self._hovered, self._held, self._focused)
        label = Label(self._text, align="left" if self._asks else "center")
        room = max(24, height - (224 if self._asks else 160))
        label.height = min(room, label.height_for(max(24, min(368, width - 16) - 32)))
        views: list[View] = [label]
        if self._asks:
            views.append(TextField("answer", self._text, self._typed))
        dialog = (
            Dialog("Question", views, cancel="Cancel") if self._asks else Dialog("Message", views)
        )
        dialog.draw(Box(0, 0, width, height), scene)
        if control := scene.control(self._focused):
            scene.shapes.append(rounded(control.box.inset(-4), theme.FOCUS, 16, outline=2))
        return scene

    def handle(self, event: Event, scene: Scene) -> None:
        on_button = self._focused != "answer"
        match event:
            case Typed(_, text):
                self._typed = text
            case Key("escape"):
                self.pressed = "cancel"
            case Key("enter"):
                self.pressed = self._focused if on_button else "ok"
            case Key("space") if on_button:
                self.pressed = self._focused
            case Key("tab" | "backtab" as key):
                place = self._order.index(self._focused) + (1 if key == "tab" else -1)
                self._focused = self._order[place % len(self._order)]
            case Pointer(phase, x, y):
                hits = (c.id for c in scene.controls if c.takes_focus and c.box.holds(x, y))
                self._hovered = under = "" if phase == "gone" else next(hits, "")
                if phase == "up" and under == self._held and under == "answer":
                    self._focused = under
                elif phase == "up" and under == self._held:
                    self.pressed = under
                self._held = {"down": under, "move": self._held}.get(phase, "")

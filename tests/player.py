"""Plays the arcade with no window, as a person would: by what is on the screen."""

from recess.arcade.arcade import Arcade, NoHost
from recess.media.shapes import Group, Layer, Text
from recess.ui.events import Key, Pointer, Typed


class Listener(NoHost):
    def __init__(self):
        self.sounds, self.music, self.full_screen = [], None, False

    def play(self, sound):
        self.sounds.append(sound)

    def loop(self, music):
        self.music = music

    def toggle_full_screen(self):
        self.full_screen = not self.full_screen


class Player:
    def __init__(self, name="home", seed=1, size=(400, 800), shelf=None, **options):
        self.host = Listener()
        self.arcade = Arcade(self.host, shelf, seed=None if shelf else seed)
        self.arcade.resize(*size)
        self.arcade.open(name, **options)

    @property
    def screen(self):
        return self.arcade.screen

    @property
    def scene(self):
        return self.arcade.scene()

    def tap(self, *ids):
        for id in ids:
            box, zoom = self.scene.control(id).box, self.scene.zoom
            for phase in ("down", "up"):
                self.arcade.handle(Pointer(phase, box.x * zoom, box.y * zoom))

    def press(self, *keys):
        for key in keys:
            self.arcade.handle(Key(key))

    def type(self, text):
        self.arcade.handle(Typed(self.scene.focused, text))

    def wait(self, ticks):
        for _ in range(ticks):
            self.arcade.advance(1 / 60)

    def settle(self, most=20_000):
        for _ in range(most):
            if not self.screen.moving:
                return
            self.wait(1)
        raise AssertionError("the screen never came to rest")

    def label(self, id):
        return self.scene.control(id).label

    def labels(self, role=None):
        return [each.label for each in self.scene.controls if role in (None, each.role)]

    def painted_text(self):
        return [shape.text for shape in leaves(self.scene.shapes) if isinstance(shape, Text)]


def leaves(shapes):
    for shape in shapes:
        if isinstance(shape, Group):
            yield from leaves(shape.shapes)
        elif isinstance(shape, Layer):
            yield from leaves(shape.art.shapes)
        else:
            yield shape

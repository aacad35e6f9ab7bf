"""A stage is where canvas calls end up."""

from abc import ABC, abstractmethod

from recess.canvas.calls import BACKGROUND, HEIGHT, WIDTH, Call


class Stage(ABC):
    def __init__(self) -> None:
        self.width = WIDTH
        self.height = HEIGHT
        self.background = BACKGROUND

    def ready(self) -> "Stage":
        """The stage for the call that is being made: this one, unless it stands for others."""
        return self

    @abstractmethod
    def perform(self, call: Call) -> None:
        """Carry out a call whose arguments have been checked."""

    @abstractmethod
    def get_key(self) -> str | None: ...

    @abstractmethod
    def wait_for_touch(self) -> tuple[int, int]: ...

    @abstractmethod
    def ask(self, question: str) -> str | None: ...

    @abstractmethod
    def show_message(self, text: str) -> None: ...

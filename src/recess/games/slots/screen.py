"""The slot machine's screen. A spin is settled at once; the reels only reveal it."""

from random import Random

from recess.games.chance import fork
from recess.games.slots.machine import Machine
from recess.games.slots.odds_page import odds_page
from recess.games.slots.paytable import CASINO, CLASSIC, PayTable
from recess.games.slots.rules import Circle, Game, pattern
from recess.games.slots.views import Reel, pay_table, rule_name
from recess.media.geometry import Box
from recess.media.sound import Note, melody
from recess.ui import theme
from recess.ui.events import Effect, Event, Hidden, Key, Play, Press, Save
from recess.ui.layout import Row, Stack, View, button_height, is_roomy
from recess.ui.screen import Screen, Snapshot, variant_for
from recess.ui.views import Button, Label

STOPS = (42, 66, 90)  # the tick at which each reel comes to rest

PULL = (Note(180, 0.16, slide=340),)
CLUNK = (Note(170, 0.07, slide=-70, volume=0.8),)
WIN = melody(523, 659, 784, 1047)


class SlotsScreen(Screen):
    def __init__(self, rng: Random, paytable: PayTable | None = None) -> None:
        super().__init__(rng)
        if paytable is None:
            self.machines = {"classic": Machine(CLASSIC, rng), "casino": Machine(CASINO, fork(rng))}
        else:
            self.machines = {"yours": Machine(paytable, rng)}
            paying = sorted(pair for pair in paytable.pays.items() if pair[1])
            self.variant = variant_for(repr((paytable.start, paytable.cost, paying)))
        self.chosen = next(iter(self.machines))
        self._before = self.game.circles
        self._ticks = STOPS[-1]  # since the last spin began

    @property
    def machine(self) -> Machine:
        return self.machines[self.chosen]

    @property
    def game(self) -> Game:
        return self.machine.game

    @property
    def won(self) -> int | None:
        return self.machine.won

    @property
    def moving(self) -> bool:
        return self._ticks < STOPS[-1]

    @property
    def keys(self) -> tuple[str, ...]:
        return () if self.page else ("space",)

    def handle(self, event: Event) -> list[Effect]:
        match event:
            case Press("spin") | Key("space") if self.moving:
                return self._stop()
            case Press("spin") | Key("space") if self.game.can_spin:
                return self._spin()
            case Press("reset"):
                self._stop()
                self.machine.reset()
            case Press("odds"):
                self._stop()
                self.page = "Odds"
            case Press("back" | "machine"):
                self.page = ""
            case Press(id) if id.startswith("table-"):
                self.chosen = id.removeprefix("table-")
            case Hidden():
                self._stop()
        return []

    def tick(self) -> list[Effect]:
        self._ticks += 1
        if not self.moving:
            return self._stop()
        return [Play(CLUNK)] if self._ticks in STOPS else []

    def _spin(self) -> list[Effect]:
        self._before = [Circle(circle.color, circle.shade) for circle in self.game.circles]
        self.machine.spin()
        self.records[self._key(self.chosen, "best_score")] = self._best(self.chosen)
        self._ticks = 0
        return [Save(), *(self._stop() if self.calm else [Play(PULL)])]

    def _stop(self) -> list[Effect]:
        self._ticks = STOPS[-1]
        return [Play(WIN if self.won else CLUNK)]

    def _key(self, table: str, figure: str) -> str:
        return f"casino_{figure}" if table == "casino" else figure

    def _best(self, table: str) -> int:
        game = self.machines[table].game
        return int(
            max(
                game.score, game.paytable.start, self.records.get(self._key(table, "best_score"), 0)
            )
        )

    def statistics(self) -> dict[str, int]:
        figures: dict[str, int] = {}
        for table, machine in self.machines.items():
            its = {"score": machine.game.score, "spins": machine.seen.total(), "wins": machine.wins}
            its["best_score"] = self._best(table)
            figures |= {self._key(table, name): value for name, value in its.items()}
        return figures

    def snapshot(self) -> Snapshot:
        return {
            "table": self.chosen,
            "tables": {name: each.snapshot() for name, each in self.machines.items()},
        }

    def restore(self, snapshot: Snapshot) -> None:
        for name, machine in self.machines.items():
            machine.restore(snapshot["tables"][name])
        self.chosen = snapshot["table"]

    @property
    def _rule_won(self) -> str | None:
        return pattern(self.game.circles) if self.won and not self.moving else None

    def view(self, box: Box) -> View:
        if self.page:
            return odds_page(self.machines, self.chosen, box)
        roomy = is_roomy(box)
        gap = 16 if roomy else 8
        # The winnings are in the score already, but showing them would give the result away.
        score = self.game.score - (self.won or 0) * self.moving
        spin = Button("spin", "Spin", main=True, enabled=self.game.can_spin or self.moving, share=2)
        buttons = Row(
            [Button("reset", "Reset"), Button("odds", "Odds"), spin],
            gap=gap,
            height=button_height(box),
        )
        size = theme.HUGE if box.height >= 400 and roomy else theme.TITLE
        label = Label(f"Score {score}", size, bold=True, wraps=False, role="status", id="score")
        color = theme.ACCENT if self._rule_won else theme.MUTED
        news = Label(self._news(), color=color, wraps=False, role="status", id="news")
        table = pay_table(self.game.paytable, self._rule_won)

        width = (box.width - gap) * 0.55 if box.landscape else box.width
        machine = Stack([label, self._reels(), news], padding=gap, color=theme.PANEL)
        machine.gap = 8 if roomy else 4
        if box.landscape:
            return Row([Stack([machine, buttons], gap=gap, width=width), table], gap=gap)
        table.height = 16 + len(table.views) * self._line_height(box, len(table.views))
        return Stack([machine, table, buttons], gap=gap)

    def _line_height(self, box: Box, lines: int) -> float:
        """The pay table takes about a third of the height."""
        return max(20, min(40, box.height * 0.32 // max(1, lines)))

    def _reels(self) -> View:
        reels: list[View] = []
        for circle, before, stop in zip(self.game.circles, self._before, STOPS, strict=True):
            length = stop // 6
            to_go = length * (1 - min(1, self._ticks / stop)) ** 2
            name = " " if to_go else str(circle).capitalize()
            reel = Reel(circle, before, length, to_go, lit=self._rule_won is not None)
            reels.append(Stack([reel, Label(name, theme.SMALL, wraps=False, role="")], gap=4))
        return Row(reels)

    def _news(self) -> str:
        cost = self.game.paytable.cost
        if self.moving:
            return "Spinning…"
        if self._rule_won:
            return f"{rule_name(self._rule_won)}: +{self.won}"
        if not self.game.can_spin:
            return "Out of points. Reset to play again."
        news = "No win. " * (self.won is not None)
        return f"{news}Each {'Casino ' * (self.chosen == 'casino')}spin costs {cost}"

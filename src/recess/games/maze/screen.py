"""The maze's screen: a title with a bot playing behind it, and the game itself."""

from collections.abc import Callable
from random import Random

from recess.games.maze import example_bot, pages, sounds
from recess.games.maze.board import Board, glide, positions
from recess.games.maze.game import Game
from recess.games.maze.maze import Maze
from recess.games.maze.mazes import NAMES, our_maze
from recess.media.geometry import Box
from recess.media.sound import Sound
from recess.ui import theme
from recess.ui.dialog import Dialog
from recess.ui.events import Effect, Event, Hidden, Key, Opened, Play, Press, Save, Shown
from recess.ui.layout import Row, View
from recess.ui.screen import BEST_KEPT, Screen, Snapshot, variant_for
from recess.ui.views import Button, Label

READY = 90  # ticks before play starts or resumes
LARGEST_DEMO = 2500  # tiles; in a larger maze the bot may think for longer than a frame
WAYS = {"w": "up", "a": "left", "s": "down", "d": "right"}
WAYS |= {way: way for way in WAYS.values()}
COLORS = {"garden": "#3fbf86", "harbour": "#38b2c9", "citadel": "#a57bea", "your maze": "#d9905a"}


class MazeScreen(Screen):
    glides = True

    def __init__(
        self, rng: Random, maze: Maze | None = None, bot: Callable[[Game], str | None] | None = None
    ) -> None:
        super().__init__(rng)
        self.own_maze, self.bot = maze, bot
        self.chosen = NAMES[0] if maze is None else "your maze"  # on the title page
        self.playing_in = self.chosen
        self.game: Game | None = None
        self.paused = self.targets = self.demo_runs = self.showing_scores = False
        self.ready = 0
        self.wish: str | None = None
        self.trouble = ""  # what the bot did wrong
        self.totals = {"games": 0, "ghosts_eaten": 0}
        self.records = {"best_score": 0, "best_level": 0, "best_scores": []}
        self.variant = None if bot else "" if maze is None else variant_for(maze.text)
        self._demo = Game(self._maze(self.chosen), seed=0)
        self._before = positions(self._demo)
        if bot:
            self._start()

    def _maze(self, name: str) -> Maze:
        return self.own_maze or our_maze(name)

    @property
    def _shown(self) -> Game:
        return self.game if self.page and self.game else self._demo

    @property
    def moving(self) -> bool:
        if self.page:
            return not (self.paused or self._shown.over)
        maze = self._demo.maze
        small = maze.width * maze.height <= LARGEST_DEMO
        return small and self.demo_runs and not (self.calm or self.showing_scores)

    @property
    def keys(self) -> tuple[str, ...]:
        if not self.page:
            return ()
        return (*WAYS, "p", "t") if self.moving else ("p", "t")

    @property
    def music(self) -> Sound | None:
        frightening = self.page and self.moving and not self.ready and self._shown.fright_left
        return sounds.FRIGHT if frightening and self._shown.phase == "playing" else None

    def handle(self, event: Event) -> list[Effect]:
        match event:
            case Key(name) | Press(name) if name in WAYS:
                self.wish = WAYS[name]
            case Key("t") | Press("targets"):
                self.targets = not self.targets
            case Key("p") | Press("pause" | "back") if self.moving:
                self.paused = True
                return [Save()]
            case Key("p") | Press("resume") if self._in_progress:
                self._go_to_game()
            case Press("play"):
                self._start()
                return [Play(sounds.READY)]
            case Press("back" | "menu"):
                self.page, self._before = "", positions(self._demo)
            case Press("previous" | "next" as step):
                self.chosen = NAMES[
                    (NAMES.index(self.chosen) + (1 if step == "next" else -1)) % len(NAMES)
                ]
                self._new_demo()
            case Press("scores" | "ok" | "cancel" as id):
                self.showing_scores, self.trouble = id == "scores", ""
            case Opened() | Shown():
                self.demo_runs = True
            case Hidden():
                self.paused, self.demo_runs = True, False
        return []

    @property
    def _in_progress(self) -> bool:
        return self.game is not None and not self.game.over

    def _start(self) -> None:
        if self.game and not self.game.over:
            self._enter_score(self.game)
        self.playing_in, self.wish = self.chosen, None
        self.game = Game(self._maze(self.chosen), rng=self.rng)
        self.totals["games"] += 1
        self._go_to_game()

    def _go_to_game(self) -> None:
        self.page, self.paused, self.ready = "Maze", False, READY
        self._before = positions(self._shown)

    def _new_demo(self) -> None:
        self._demo = Game(self._maze(self.chosen), seed=self._demo.ticks)
        self._before = positions(self._demo)

    def _enter_score(self, game: Game) -> None:
        if game.score:
            rows = [*self.records["best_scores"], [game.score, game.level, self.playing_in]]
            self.records["best_scores"] = sorted(rows, reverse=True)[:BEST_KEPT]

    def tick(self) -> list[Effect]:
        game = self._shown
        self._before = positions(game)
        if game is self._demo:
            game.tick(example_bot.steer(game) if game.phase == "playing" else None)
            if game.over:
                self._new_demo()
            return []
        if self.ready:
            self.ready -= 1
            return []
        try:
            if self.bot:
                self.wish = self.bot(game) if game.phase == "playing" else None
        except ValueError as error:
            self.trouble, self.paused = str(error), True
            return []
        wish = None
        if game.phase == "playing":  # one made during a freeze is kept for when play goes on
            wish, self.wish = self.wish, None
        events = game.tick(wish)
        return [effect for event in events for effect in self._react(event, game)]

    def _react(self, event: str, game: Game) -> list[Effect]:
        self.records["best_score"] = max(self.records["best_score"], game.score)
        self.records["best_level"] = max(self.records["best_level"], game.level)
        self.totals["ghosts_eaten"] += event == "ghost"
        if event == "over":
            self._enter_score(game)
        if event in ("new life", "new level"):
            self.ready = READY
        sound = (
            sounds.NIBBLES[game.pellets_left % 2]
            if event == "pellet"
            else sounds.FOR_EVENT.get(event)
        )
        return [Play(sound)] if sound else []

    def statistics(self) -> dict[str, int]:
        return {name: self.records[name] for name in ("best_score", "best_level")} | self.totals

    def snapshot(self) -> Snapshot:
        game = self.game.snapshot() if self.game and not self.game.over else None
        maze = self.playing_in if game else self.chosen
        return {"maze": maze, "game": game, "targets": self.targets, **self.totals}

    def restore(self, snapshot: Snapshot) -> None:
        self.chosen = self.playing_in = snapshot["maze"]
        self.targets = snapshot["targets"]
        self.totals = {name: snapshot[name] for name in self.totals}
        self._new_demo()
        if snapshot["game"]:
            self.game = Game.restore(self._maze(self.chosen), snapshot["game"])
            self._go_to_game()
            self.paused = True

    def dialog(self) -> Dialog | None:
        if self.trouble:
            return Dialog(
                "The bot has stopped", [Label(self.trouble, align="left", height=160)], width=480
            )
        return (
            Dialog("Best scores", pages.score_table(self.records["best_scores"]))
            if self.showing_scores
            else None
        )

    def view(self, box: Box) -> View:
        game = self._shown
        places = glide(self._before, positions(game), self.between if self.moving else 1)
        if not self.page:
            demo = Board(game, places, COLORS[self.chosen], calm=self.calm)
            return pages.title_page(
                demo,
                self.chosen,
                self.own_maze is None,
                self.playing_in.title() * self._in_progress,
                box,
            )
        banner = "Ready!" if self.ready else "Cleared!" if game.phase == "cleared" else ""
        board = Board(
            game, places, COLORS[self.playing_in], banner * self.moving, self.targets, self.calm
        )
        return pages.play_page(
            board, self._card(game), self.records["best_score"], self.bot is None, box
        )

    def _card(self, game: Game) -> list[View]:
        if self.moving:
            return []
        menu = Button("menu", "Menu")
        heading = Label(
            "Game over" if game.over else "Paused",
            theme.TITLE,
            bold=True,
            role="status",
            id="state",
        )
        if not game.over:
            return [heading, Row([menu, Button("resume", "Resume", main=True)])]
        record = [row[0] >= game.score for row in self.records["best_scores"]].count(True) == 1
        record &= game.score > 0
        result = Label(
            f"{'A new best' if record else 'You scored'}: {game.score:,}", color=theme.MUTED
        )
        return [
            heading,
            result,
            Button("scores", "Best scores"),
            Row([menu, Button("play", "Play again", main=True)]),
        ]

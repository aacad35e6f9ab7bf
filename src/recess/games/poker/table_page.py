"""The five-card draw table, and the page for choosing one."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from recess.games.poker.cards import Card
from recess.games.poker.draw import SMALL_BET, STYLES
from recess.games.poker.hand import PokerHand
from recess.games.poker.seat_view import ON_FELT, SEAT, SeatView, face_of, in_order
from recess.games.poker.sitting import MOST_OPPONENTS, YOU, Sitting
from recess.games.poker.table_words import prompt
from recess.games.poker.verdict import counting_cards
from recess.games.poker.views import FELT, Discards, HandView
from recess.media.geometry import Box
from recess.ui import icons, theme
from recess.ui.layout import Row, Stack, View, button_height, is_roomy, rounded
from recess.ui.scene import Scene
from recess.ui.views import Button, Label


def _actions(sitting: Sitting, marked: Collection[Card]) -> list[Button]:
    round = sitting.round
    if sitting.between_hands:
        onward = (
            Button("next", "Next hand", main=True)
            if sitting.chips
            else Button("sit", "Buy in again", main=True)
        )
        return [Button("leave", "Leave table"), onward]
    yours = round.turn == YOU
    if round.street == "draw":
        swap = f"Draw {len(marked)}" if marked else "Stand pat"
        return [
            Button("hint", "Hint", enabled=yours),
            Button("draw", swap if yours else "Draw", main=True, enabled=yours),
        ]
    legal = round.legal() if yours else ()

    def button(*actions: str, main: bool = False) -> Button:
        action = next((each for each in actions if each in legal), actions[0])
        cost = round.cost(action) if action in legal else 0
        amount = f" to {round.seats[YOU].bet + cost}" if action == "raise" else f" {cost}"
        label = action.capitalize() + amount * (cost > 0)
        if 0 < cost == round.seats[YOU].stack:
            label = f"All in {cost}"
        return Button(action, label, main=main, enabled=action in legal)

    return [button("fold"), button("call", "check", main=True), button("raise", "bet")]


def table_page(
    sitting: Sitting, marked: Collection[Card], news: str, ready: bool, box: Box
) -> View:
    round, roomy = sitting.round, is_roomy(box)
    gap = 8 if roomy else 4
    seats: list[View] = [SeatView(sitting, number) for number in range(1, len(round.seats))]
    cards = in_order(round.seats[YOU].cards)
    hand: View = HandView(
        cards, counting_cards(PokerHand(cards)) if sitting.between_hands and round.showdown else ()
    )
    if (round.street, round.turn) == ("draw", YOU):
        hand = Discards(cards, marked)
    you = SeatView(sitting, YOU, height=48 if roomy else 40)
    staked = round.pot - sum(seat.returned for seat in round.seats)
    pot = Label(f"Pot {staked:,}", theme.TITLE, theme.ACCENT, True, "left", wraps=False, id="pot")
    middle = Row([pot, Button("rules", "Rules", width=72)], height=theme.TARGET)
    said = Label(
        prompt(sitting, news),
        theme.BODY if box.height >= 440 else theme.SMALL,
        role="status",
        id="news",
    )
    said.height = 2.5 * said.size
    buttons = [replace(each, enabled=each.enabled and ready) for each in _actions(sitting, marked)]
    actions = Row([*buttons], height=56 if box.height >= 560 else theme.TARGET)

    def felt(height: float) -> View:
        each = min(184, (height - gap) / len(seats) - gap)
        for seat in seats:
            seat.height = each
        return Stack(seats, gap=gap, padding=gap, color=FELT, height=height)

    if box.landscape:
        yours = Stack([middle, said, hand, you, actions], gap=gap)
        return Row([felt(box.height), yours], gap=2 * gap)
    hand.height = min(112, box.height * 0.16)
    rest: list[View] = [middle, said, hand, you, actions]
    if not roomy:
        pot.width, pot.size, said.height = 64, theme.BODY, theme.TARGET
        middle.views[1:] = [said, Button("rules", "Rules", width=56)]
        rest.remove(said)
    room = box.height - sum((view.height or 0) + gap for view in rest)
    return Stack([felt(room), *rest], gap=gap)


@dataclass
class Chair(View):
    player: View | None

    def draw(self, box: Box, scene: Scene) -> None:
        scene.shapes.append(rounded(box, SEAT, 8, outline=0 if self.player else 2))
        (self.player or Label("Empty seat", theme.SMALL, ON_FELT, role="")).draw(box, scene)


def lobby_page(opponents: int, chips: int, box: Box) -> View:
    gap = 16 if is_roomy(box) else 8
    players: list[View] = []
    for number, style in enumerate(STYLES[:MOST_OPPONENTS]):
        name = Label(style.name, bold=True, align="left", width=40)
        about = Label(style.about, theme.SMALL, ON_FELT, align="left")
        face = [face_of(style.name, 40)] if gap > 8 or not box.landscape else []
        taken = Row([*face, name, about], padding=4)
        players.append(Chair(taken if number < opponents else None))
    felt = Stack(players, gap=gap / 2, padding=gap / 2, color=FELT, share=1.3)
    count = Label(
        f"{opponents} opponent{'s' * (opponents > 1)}",
        bold=True,
        wraps=False,
        role="status",
        id="opponents",
    )
    fewer = Button(
        "fewer", "Fewer opponents", icon=icons.MINUS, enabled=opponents > 1, width=theme.TARGET
    )
    more = Button(
        "more",
        "More opponents",
        icon=icons.PLUS,
        enabled=opponents < MOST_OPPONENTS,
        width=theme.TARGET,
    )
    bets = f"Bets are {SMALL_BET} before the draw and {2 * SMALL_BET} after."
    terms = f"You have {chips:,} play chips. {bets}"
    buttons = Row(
        [Button("rules", "Rules"), Button("sit", "Sit down", main=True, share=2)],
        height=button_height(box),
    )
    choices = Stack(
        [Row([fewer, count, more]), Label(terms, theme.SMALL, theme.MUTED), buttons], gap=gap
    )
    return Stack([felt, choices], across=box.landscape, gap=gap)

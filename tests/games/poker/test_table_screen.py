from random import Random

import pytest

from recess.arcade.saves import Shelf
from recess.games.poker import PokerHand, hold_odds
from recess.games.poker.draw import Round
from recess.games.poker.sitting import Sitting
from tests.arcade.test_contract import SIZES, assert_tidy, wander
from tests.player import Player

ACTIONS = {"fold", "check", "call", "bet", "raise"}


def seated(*choices, **options):
    player = Player("poker", **options)
    player.tap("draw-poker", *choices, "sit")
    return player


def round_of(player):
    return player.screen.table.sitting.round


def stay_in(player, street):
    """Check, call and stand pat until it is our turn on that street, or the hand is over."""
    player.settle()
    while round_of(player).street not in (street, "over"):
        player.press("enter")
        player.settle()


def to_the_draw(player):
    stay_in(player, "draw")
    while round_of(player).street != "draw":
        player.tap("next")
        stay_in(player, "draw")


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("choices", [["fewer"] * 2, ["more"] * 2])
def test_every_stage_is_tidy_and_offers_only_what_is_legal(size, choices):
    player, rng = seated(*choices, size=size), Random(1)
    sitting = player.screen.table.sitting
    sitting.round = Round([35 + 20 * n for n in range(len(sitting.round.seats))], 0, rng=rng)
    while player.screen.statistics()["hands_played"] < 5:
        assert_tidy(player.scene)
        round = round_of(player)
        enabled = {each.id for each in player.scene.controls if each.enabled} & ACTIONS
        if not player.scene.dialog:
            assert enabled == (
                set(round.legal()) if round.turn == 0 and not player.screen.moving else set()
            )
        if round.street == "over" and not player.scene.dialog:
            player.settle()
            player.press("enter")
        else:
            wander(player, rng)


def test_opponents_cards_stay_hidden_until_the_showdown():
    player = seated()
    while True:
        stay_in(player, "second bets")
        round = round_of(player)
        theirs = [str(card) for seat in round.seats[1:] if not seat.folded for card in seat.cards]
        if round.street == "second bets":
            assert not any(card in " ".join(player.labels()) for card in theirs)
            assert "Your turn" in player.label("news")
            assert player.label("pot") == f"Pot {round.pot}"
            stay_in(player, "over")
        if round.showdown:
            break
        player.tap("next")
    theirs = [str(card) for seat in round.seats[1:] if not seat.folded for card in seat.cards]
    assert all(card in " ".join(player.labels()) for card in theirs)
    assert any("drew" in label or "pat" in label for label in player.labels("text"))


def test_the_hint_is_for_the_marked_cards_and_they_are_the_ones_swapped():
    player = seated()
    to_the_draw(player)
    round_of(player).seats[0].cards = list(PokerHand.parse("5s 8c Kh 8d 2c").cards)
    player.press("3", "4")
    player.tap("card-5", "hint")
    assert player.scene.dialog == "Keeping 8c 8d: 16,215 draws"
    assert {"Two pair, 2,592, 16.0%", "Four of a kind, 45, 0.3%"} < set(player.labels())
    player.tap("cancel", "draw")
    seat = round_of(player).seats[0]
    assert (seat.drew, seat.cards[1].code, seat.cards[3].code) == (3, "8c", "8d")


def test_the_hint_can_mark_the_best_draw():
    player = seated()
    to_the_draw(player)
    hand = PokerHand(round_of(player).seats[0].cards)
    player.tap("hint", "ok")
    assert player.screen.table.marked == set(hand.cards) - set(hold_odds(hand)[0].keep)


def test_quitting_is_no_way_out_of_a_hand():
    shelf = Shelf()
    player = seated(shelf=shelf)
    to_the_draw(player)
    resumed = Player("poker", shelf=shelf)  # as after a kill
    assert round_of(resumed).snapshot() == round_of(player).snapshot()
    resumed.tap("back", "draw-poker")
    assert resumed.scene.control("leave") is None
    for each in (player, resumed):
        each.tap("card-1", "draw")
    assert round_of(resumed).seats[0].cards == round_of(player).seats[0].cards


def test_the_house_restakes_its_players_and_the_button_moves():
    sitting = Sitting.begin(2, Random(1))
    while not sitting.between_hands:
        sitting.round.act("fold")
    sitting.round.seats[1].stack = 0
    sitting.next_hand(Random(2))
    seat = sitting.round.seats[1]
    assert (seat.stack + seat.staked, sitting.round.button) == (200, 1)


def test_the_rules_are_one_tap_away_and_hold_up_play():
    player = seated()
    player.tap("rules")
    assert (player.scene.dialog, player.screen.moving) == ("A hand (1 of 3)", False)
    player.tap("ok", "ok", "ok")
    assert not player.scene.dialog


def test_a_double_tap_on_fold_does_not_leave_and_leaving_keeps_your_chips():
    player = seated("fewer", "fewer")
    player.settle()
    player.tap("fold", "leave")
    assert player.label("news") == "Fox wins 10, and an uncalled 5 goes back."
    assert player.label("pot") == "Pot 10"
    player.settle()
    player.tap("leave", "sit")
    seat = round_of(player).seats[0]
    assert seat.stack + seat.staked == 195


def test_the_focus_does_not_return_to_fold_in_the_next_hand():
    player = seated("fewer", "fewer")
    player.settle()
    player.press("tab", "left", "enter")
    player.settle()
    player.press("enter")
    assert player.screen.statistics()["hands_played"] == 1
    assert player.scene.focused in ("call", "check")

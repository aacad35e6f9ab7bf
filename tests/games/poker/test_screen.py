import pytest

from recess.games.poker import PokerHand, deal
from recess.games.poker.screen import PokerHandApp
from tests.player import Player


@pytest.mark.parametrize("size", [(320, 480), (400, 800), (800, 400)])
def test_both_hands_are_drawn_and_in_the_message_box(size):
    player = Player("poker", seed=1, size=size)
    first, second = deal(2, seed=1)
    assert isinstance(player.screen, PokerHandApp)
    assert player.labels("img") == [str(card) for card in (*first.cards, *second.cards)]
    assert player.label("message") == f"Player 1's hand\n{first}\n\nPlayer 2's hand\n{second}"
    lines = [line.strip() for line in player.label("message").splitlines() if line]
    assert set(lines) <= {text.strip() for text in player.painted_text()}


def test_deal_brings_ten_new_cards():
    player = Player("poker")
    before = player.labels("img")
    player.tap("deal")
    player.settle()
    assert player.labels("img") != before
    assert len(set(player.labels("img"))) == 10
    assert all(card in player.label("message") for card in player.labels("img"))


def test_the_hands_are_named_lifted_and_judged():
    player = Player("poker")
    hands = ["9c 9d Kh 7s 4c", "9h 9s Qd 7c 4d"]
    player.screen.hands = [PokerHand.parse(hand) for hand in hands]
    player.press("m")
    assert (
        player.label("verdict") == "Player 1 wins. Both have two nines; the king beats the queen."
    )
    assert "Player 2: Two nines" in player.labels()
    tops = [each.box.top for each in player.scene.controls if each.role == "img"][:5]
    assert tops[0] == tops[1] < tops[2] == tops[3] == tops[4]

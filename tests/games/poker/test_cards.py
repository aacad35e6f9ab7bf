from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from recess.games.poker import Card, deal_a_random_card
from recess.games.poker.hands.cards import DECK, FACES, SUITS, parse_cards
from tests.chi_square import looks_uniform

DRAWS = 10_400


def test_a_card_is_its_face_and_suit():
    card = Card("Deuce", "Hearts")
    assert (card.face, card.suit, str(card)) == ("Deuce", "Hearts", "Deuce of Hearts")
    assert {card} == {Card("Deuce", "Hearts")}
    assert card != Card("Deuce", "Clubs")
    assert card != Card("Three", "Hearts")
    with pytest.raises(AttributeError):
        card.face = "Ace"


def test_the_faces_have_their_traditional_names():
    assert " ".join(FACES) == "Deuce Three Four Five Six Seven Eight Nine Ten Jack Queen King Ace"


@pytest.mark.parametrize(
    ("face", "suit", "cause"),
    [("One", "Hearts", "'One' is not a face"), ("Ace", "Cups", "'Cups' is not a suit")],
)
def test_an_unknown_face_or_suit_is_named(face, suit, cause):
    with pytest.raises(ValueError, match=cause):
        Card(face, suit)


def test_indexes_run_from_the_deuce_of_clubs_to_the_ace_of_spades():
    assert [card.index for card in parse_cards("2c 2d 2h 2s 3c Th As")] == [0, 1, 2, 3, 4, 34, 51]


def test_every_card_comes_back_from_its_code_name_and_index():
    assert len(set(DECK)) == 52
    for card in DECK:
        assert Card.parse(card.code) == Card.parse(str(card)) == DECK[card.index] == card


@pytest.mark.parametrize(
    "text",
    [
        "10h 2s 8c 8d 4h",
        "TH,2S,8C,8D,4H",
        "Th2s8c8d4h",
        "10h2s8c8d4h",
        "10♥ 2♠ 8♣ 8♦ 4♥",
        "10♡2♤8♧8♢4♡",
        "10♥\ufe0f 2♠\ufe0f 8♣\ufe0f 8♦\ufe0f 4♥\ufe0f",
        "\ufeff th,\t2s;\xa08c, 8d 4h\r\n",
        "ten of hearts, Two of Spades, 8 of clubs EIGHT OF DIAMONDS 4h",
    ],
)
def test_every_spelling_gives_the_same_cards(text):
    assert [card.code for card in parse_cards(text)] == ["Th", "2s", "8c", "8d", "4h"]


@pytest.mark.parametrize(
    ("text", "bad"),
    [
        ("1h", "1h"),
        ("As 11h Kd", "11h"),
        ("As Kx", "Kx"),
        ("As 10", "10"),
        ("Th2s1h8d4h", "1h"),
        ("As Ace", "Ace"),
        ("Kd, Ace of Spoons", "Ace of Spoons"),
    ],
)
def test_an_error_names_the_bad_card(text, bad):
    with pytest.raises(ValueError, match=f"^'{bad}' is not a card"):
        parse_cards(text)


@given(st.lists(st.sampled_from(DECK)), st.sampled_from(["", " ", ",", ", ", "\n"]))
def test_any_cards_are_read_back_in_order(cards, separator):
    assert parse_cards(separator.join(card.code for card in cards)) == cards


@pytest.mark.parametrize(("text", "count"), [("", 0), ("As Kd", 2)])
def test_card_parse_wants_exactly_one(text, count):
    with pytest.raises(ValueError, match=f"one card, but .* has {count}"):
        Card.parse(text)


def test_random_cards_are_uniform_over_the_deck():
    rng = Random(1)
    assert looks_uniform([deal_a_random_card(rng=rng) for _ in range(DRAWS)], DECK)


def test_the_same_check_rejects_a_draw_from_14_faces_with_two_aces():
    rng = Random(1)
    draws = [Card(rng.choice([*FACES, "Ace"]), rng.choice(SUITS)) for _ in range(DRAWS)]
    assert not looks_uniform(draws, DECK)

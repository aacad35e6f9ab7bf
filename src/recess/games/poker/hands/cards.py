"""Playing cards, the deck, and reading cards as people write them."""

import re
from dataclasses import dataclass
from functools import cached_property
from random import Random

from recess.games.chance import generator, pick

FACES = (
    "Deuce", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten",
    "Jack", "Queen", "King", "Ace",
)  # fmt: skip
SUITS = ("Clubs", "Diamonds", "Hearts", "Spades")
_FACE_CODES = "23456789TJQKA"
_SUIT_CODES = "cdhs"


@dataclass(frozen=True)
class Card:
    """One of the 52 cards, such as `Card("Ace", "Spades")`."""

    face: str
    suit: str

    def __post_init__(self) -> None:
        if self.face not in FACES:
            raise ValueError(f"{self.face!r} is not a face: the faces are {', '.join(FACES)}")
        if self.suit not in SUITS:
            raise ValueError(f"{self.suit!r} is not a suit: the suits are {', '.join(SUITS)}")

    @staticmethod
    def parse(text: str) -> "Card":
        """Read one card, such as "As", "10♥" or "Ace of Spades"."""
        cards = parse_cards(text)
        if len(cards) != 1:
            raise ValueError(f"expected one card, but {text!r} has {len(cards)}")
        return cards[0]

    @cached_property
    def code(self) -> str:
        """The card in two letters, such as "As" or "Th"."""
        return _FACE_CODES[FACES.index(self.face)] + _SUIT_CODES[SUITS.index(self.suit)]

    @cached_property
    def index(self) -> int:
        """4 * face + suit: from 0, the Deuce of Clubs, to 51, the Ace of Spades."""
        return len(SUITS) * FACES.index(self.face) + SUITS.index(self.suit)

    def __str__(self) -> str:
        return f"{self.face} of {self.suit}"


DECK = tuple(Card(face, suit) for face in FACES for suit in SUITS)


def deal_a_random_card(*, rng: Random | None = None) -> Card:
    """A card from a full deck, each of the 52 as likely as any other."""
    return pick(DECK, generator(rng=rng))


_FACE_SPELLINGS = {"10": "Ten", "two": "Deuce"} | {
    spelling.lower(): face
    for face, code in zip(FACES, _FACE_CODES, strict=True)
    for spelling in (face, code)
}
_SUIT_SPELLINGS = {
    spelling.lower(): suit
    for suit, *signs in zip(SUITS, _SUIT_CODES, "♣♦♥♠", "♧♢♡♤", strict=True)
    for spelling in (suit, *signs)
}
_BY_CODE = {card.code.lower(): card for card in DECK}
# Phones put a variation selector after a suit, some editors a byte-order mark first, and text
# copied from a page may have spaces and direction marks of no width.
_INVISIBLE = re.compile("[\ufe0e\ufe0f\ufeff\u200b-\u200f\u2060]")
_NAME_OR_WORD = re.compile(r"(\w+)\s+of\s+([^\s,;]+)|[^\s,;]+", re.IGNORECASE)
_CODE = re.compile(r"(?:\d+|\D)\D?")  # a face and a suit, right or wrong


def parse_cards(text: str) -> list[Card]:
    """Read any number of cards: "10h 2s", "TH,2S", "Th2s", "10♥ 2♠" or "ten of hearts"."""
    cards = []
    for match in _NAME_OR_WORD.finditer(_INVISIBLE.sub("", text)):
        written, face, suit = match.group(0, 1, 2)
        if face is None:
            cards += _parse_codes(written)
        elif card := _look_up(face, suit):
            cards.append(card)
        else:
            raise _not_a_card(written)
    return cards


def _parse_codes(word: str) -> list[Card]:
    """Read one short code, or several run together."""
    if card := _BY_CODE.get(word.lower()):
        return [card]
    codes = _CODE.findall(word)
    found = [_look_up(code[:-1], code[-1]) for code in codes]
    cards = [card for card in found if card]
    if len(cards) < len(codes):
        # Point at the bad card of "Th2s1h", but at the whole of a word such as "Ace".
        mostly_cards = len(cards) > len(codes) / 2
        raise _not_a_card(codes[found.index(None)] if mostly_cards else word)
    return cards


def _look_up(face: str, suit: str) -> Card | None:
    face, suit = face.lower(), suit.lower()
    if face in _FACE_SPELLINGS and suit in _SUIT_SPELLINGS:
        return Card(_FACE_SPELLINGS[face], _SUIT_SPELLINGS[suit])
    return None


def _not_a_card(written: str) -> ValueError:
    return ValueError(
        f"{written!r} is not a card: write a face (2 to 10, J, Q, K, A) and a suit (c, d, h, s), "
        "as in 'As', or a name, as in 'Ace of Spades'"
    )

import wave
from array import array
from io import BytesIO
from itertools import pairwise

import pytest

from recess.media.sound import Note, wav


def test_a_note_has_its_pitch_and_length_and_does_not_click():
    with wave.open(BytesIO(wav((Note(440, 0.5),)))) as file:
        assert file.getnframes() / file.getframerate() == 0.5
        samples = array("h", file.readframes(file.getnframes()))
    assert sum(a < 0 <= b for a, b in pairwise(samples)) == pytest.approx(220, abs=2)
    assert samples[0] == samples[-1] == 0

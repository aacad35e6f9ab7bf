"""What each event of the rules sounds like."""

from recess.media.sound import Note, Sound, melody

READY = melody(392, 494, 587, 494, 659, seconds=0.12)
NIBBLES = ((Note(330, 0.05, slide=120, volume=0.25),), (Note(450, 0.05, slide=-120, volume=0.25),))
FRIGHT = (
    Note(150, 0.14, slide=60, volume=0.2),
    Note(0, 0.06),
    Note(200, 0.14, slide=-60, volume=0.2),
    Note(0, 0.06),
)

FOR_EVENT: dict[str, Sound] = {
    "power": (Note(220, 0.25, slide=500),),
    "ghost": melody(587, 880, 1175, seconds=0.06),
    "fruit": melody(988, 1319, seconds=0.07),
    "extra life": melody(784, 988, 784, 1175, seconds=0.07),
    "caught": melody(440, 415, 349, 262, seconds=0.12),
    "cleared": melody(523, 659, 587, 784, 1047, seconds=0.1),
    "over": melody(330, 262, 196, seconds=0.16),
}

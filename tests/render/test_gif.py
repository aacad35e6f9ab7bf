import pygame
import pytest
from PIL import Image, ImageSequence

from recess import canvas
from recess.games.pacman.show import record_game
from recess.render import export
from recess.render.painter import picture


def read(path):
    with Image.open(path) as gif:
        return [
            (each.convert("RGB"), each.info["duration"]) for each in ImageSequence.Iterator(gif)
        ]


def test_a_gif_holds_every_frame_exactly(tmp_path):
    recording = record_game(2, 3, 30, 200, 120)
    recording.save(tmp_path / "game.GIF")
    saved = read(tmp_path / "game.GIF")
    assert [delay for _, delay in saved] == [70] * 20 + [1000]
    for (image, _), frame in zip(saved, recording.frames, strict=True):
        expected = picture(frame.painted, 200, 120, frame.background)
        assert image.tobytes() == pygame.image.tobytes(expected, "RGB")


@pytest.mark.parametrize("pause", [0, 0.001, 1 / 60, 700])
def test_a_gif_keeps_time(tmp_path, pause):
    with canvas.record() as recording:
        canvas.set_size(60, 20)
        for x in range(60):
            canvas.draw_circle(x, 10, 3, "red")
            canvas.sleep(pause)
    recording.save(tmp_path / "a.gif")
    delays = [delay for _, delay in read(tmp_path / "a.gif")]
    assert sum(delays) == pytest.approx(60_000 * pause + 1000, abs=10)
    assert min(delays) >= 20


def test_a_gif_has_room_for_a_canvas_that_turns(tmp_path):
    with canvas.record() as recording:
        canvas.set_size(20, 40)
        canvas.set_background("red")
        canvas.sleep(1)
        canvas.sleep(1)
        canvas.set_landscape()
    recording.save(tmp_path / "a.gif")
    (upright, delay), (turned, _) = read(tmp_path / "a.gif")
    assert (upright.getbbox(), delay, turned.getbbox()) == ((10, 0, 30, 40), 2000, (0, 10, 40, 30))


def test_more_colours_than_a_gif_has_come_out_close(tmp_path):
    with canvas.record() as recording:
        canvas.set_size(30, 30)
        for x in range(30):
            for y in range(30):
                canvas.draw_rectangle(x + 0.5, y + 0.5, 1, 1, f"#{8 * x:02x}{8 * y:02x}00")
    recording.save(tmp_path / "a.gif")
    ((image, _),) = read(tmp_path / "a.gif")
    assert image.getpixel((20, 10)) == pytest.approx((160, 80, 0), abs=16)


def test_a_png_is_the_last_picture(tmp_path):
    with canvas.record() as recording:
        canvas.draw_circle(50, 50, 9, "red")
        canvas.sleep(1)
        canvas.draw_circle(50, 50, 9, "blue")
    recording.save(str(tmp_path / "a.png"))
    with Image.open(tmp_path / "a.png") as image:
        assert (image.size, image.getpixel((50, 50))) == ((400, 800), (0, 0, 255))
        assert image.getchannel("R").getbbox() is None


@pytest.mark.parametrize(
    ("name", "error", "words"),
    [("a.jpg", ValueError, r"\.gif or \.png"), ("gone/a.gif", FileNotFoundError, "no folder")],
)
def test_a_bad_destination_is_refused(tmp_path, name, error, words):
    with pytest.raises(error, match=words):
        record_game(1, 1, 1).save(tmp_path / name)
    assert list(tmp_path.iterdir()) == []


def test_an_interrupted_save_leaves_the_old_file(tmp_path):
    def interrupted():
        yield from record_game(2, 2, 50).frames[:5]
        raise KeyboardInterrupt

    path = tmp_path / "a.gif"
    path.write_text("old")
    with pytest.raises(KeyboardInterrupt):
        export.save_gif(path, interrupted(), 400, 800)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]

from io import BytesIO
from threading import Thread

from recess.canvas.calls import Button, Clear, Prompt, Sleep
from recess.hosts.desktop.program.batches import MOST_UNSEEN, Inbox, packed, unpacked
from recess.media.shapes import Polygon, Text


def test_calls_come_out_of_the_pipe_as_they_went_in():
    first = [Clear(), Polygon(((0, 0), (9, 0), (0, 9.5)), "#ff0000"), Text(1, 2, "山", "#ffffff")]
    second = [Button(1, 2, 3, 4, "Spin", False), Sleep(0.1), Prompt("question", "Name?", True)]
    pipe = BytesIO(packed(first) + packed(second))
    assert repr([unpacked(pipe), unpacked(pipe)]) == repr([first, second])


def test_a_slow_window_gets_every_waiting_picture_at_once_and_is_woken_once():
    inbox = Inbox()
    assert [inbox.put([Sleep(n)]) for n in range(100)] == [True] + [False] * 99
    assert inbox.take_all() == [Sleep(n) for n in range(100)]
    assert inbox.take_all() == []
    assert inbox.put([Clear()])


def test_a_full_inbox_holds_the_script_back():
    inbox = Inbox()
    inbox.put([Clear()] * MOST_UNSEEN)
    reader = Thread(target=inbox.put, args=[[Sleep(1)]], daemon=True)
    reader.start()
    reader.join(0.05)
    assert inbox.take_all() == [Clear()] * MOST_UNSEEN
    reader.join()
    assert inbox.take_all() == [Sleep(1)]

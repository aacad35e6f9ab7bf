import re
from base64 import b64decode
from io import BytesIO

import pytest
from PIL import Image

from recess import canvas


@pytest.mark.parametrize(("pauses", "kind", "frames"), [(0, "PNG", 1), (2, "GIF", 3)])
def test_a_recording_displays_itself(pauses, kind, frames):
    with canvas.record() as recording:
        canvas.draw_circle(50, 50, 10, "red")
        for step in range(pauses):
            canvas.sleep(0.1)
            canvas.draw_circle(100, 50 * step, 10, "red")
    named, data = re.search(r'"data:image/(\w+);base64,(.+)"', recording._repr_html_()).groups()
    image = Image.open(BytesIO(b64decode(data)))
    assert (named.upper(), image.format, image.n_frames) == (kind, kind, frames)
    assert image.convert("RGB").getpixel((50, 50)) == (255, 0, 0)

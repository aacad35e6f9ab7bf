"""Building, writing and serving the site."""

import json
import signal
import subprocess
import sys
from hashlib import sha256
from http.client import HTTPConnection
from io import BytesIO
from urllib.parse import urlsplit
from zipfile import ZipFile

import pytest
import segno
from fontTools.ttLib import TTFont
from typer.testing import CliRunner

from recess.arcade.catalogue import CATALOGUE
from recess.cli import web
from recess.hosts.browser.build import assets, server
from recess.hosts.browser.build.publish import LEDGER, write_site
from recess.hosts.browser.page.arcade.bridge import Bridge
from recess.render.web_fonts import font_for_a_site
from tests.phone import serving
from tests.sandbox.trying import MODEL, TOML, write
from tests.xserver import headless, running


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != LEDGER)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def get(url, path):
    connection = HTTPConnection(urlsplit(url).netloc, timeout=20)
    connection.request("GET", path)
    response = connection.getresponse()
    return response.status, response.read()


def test_the_command_writes_the_same_site_every_time(recess, site, tmp_path):
    assert recess("web", "build", "out").returncode == 0
    assert contents(tmp_path / "out") == site


def test_a_rebuild_deletes_only_what_it_wrote(tmp_path):
    write_site(
        {"index.html": b"1", "app-1/a.js": b"1", "app-1/b.js": b"1", "old/c": b"1"}, tmp_path
    )
    theirs = {"CNAME": b"theirs", "app-1/notes": b"theirs", "app-1/b.js": b"edited"}
    for name, data in theirs.items():
        (tmp_path / name).write_bytes(data)
    new = {"index.html": b"2", "app-2/a.js": b"2"}
    write_site(new, tmp_path)
    assert contents(tmp_path) == new | theirs


def test_a_site_that_recess_0_1_built_is_replaced(tmp_path):
    old = {"index.html": b"1", "old.js": b"1", "edited.js": b"1"}
    sums = {name: sha256(data).hexdigest() for name, data in old.items()}
    for name, data in (old | {"edited.js": b"theirs", LEDGER: json.dumps(sums).encode()}).items():
        (tmp_path / name).write_bytes(data)
    write_site({"index.html": b"2"}, tmp_path)
    assert contents(tmp_path) == {"index.html": b"2", "edited.js": b"theirs"}


def test_a_listed_file_outside_the_folder_is_not_deleted(tmp_path):
    write_site({"../theirs": b"1", "index.html": b"1"}, tmp_path / "site")
    write_site({"index.html": b"2"}, tmp_path / "site")
    assert (tmp_path / "theirs").read_bytes() == b"1"


def test_somebody_elses_page_is_not_overwritten(tmp_path):
    (tmp_path / "index.html").write_bytes(b"theirs")
    with pytest.raises(ValueError, match=r"index\.html is in the way"):
        write_site({"a.js": b"", "index.html": b"ours"}, tmp_path)
    assert contents(tmp_path) == {"index.html": b"theirs"}


def test_the_zip_alone_runs_every_game(tmp_path):
    (tmp_path / "recess.zip").write_bytes(assets.python_zip())
    program = f"""
import sys; sys.path.insert(0, "recess.zip")
from recess.hosts.browser.page.arcade.bridge import Bridge
arcade = Bridge('{{"seed": null, "canFillScreen": true}}').arcade
arcade.scene()
assert not [name for name in sys.modules if name.startswith("recess.games")]
for name in {list(CATALOGUE)}:
    arcade.open(name)
    print(arcade.scene().width)
"""
    output = subprocess.check_output([sys.executable, "-I", "-S", "-c", program], cwd=tmp_path)
    assert output.split() == [b"400.0"] * len(CATALOGUE)
    assert not [name for name in ZipFile(BytesIO(assets.python_zip())).namelist() if "cli/" in name]


def test_the_workers_zip_has_all_that_a_worker_imports(tmp_path):
    (tmp_path / "recess.zip").write_bytes(assets.worker_zip())
    program = """
import sys; sys.path.insert(0, "recess.zip")
sys.modules["pyodide.ffi"] = sys  # which only a browser has
import recess.hosts.browser.worker.ready
"""
    subprocess.run([sys.executable, "-I", "-S", "-c", program], cwd=tmp_path, check=True)


def test_a_still_frame_sends_no_shapes_and_art_crosses_once():
    bridge = Bridge('{"seed": "1", "canFillScreen": true}')

    def step(*events):
        request = {"width": 400, "height": 800, "seconds": 0, "calm": False, "events": events}
        return bridge.step(json.dumps(request))

    assert '"Hi!"' in step()
    assert not {"shapes", "controls"} & set(json.loads(step()))
    again = step(["click", "mute", 0])
    assert '"layer"' in again
    assert '"Hi!"' not in again


def test_the_server_serves_the_site_and_nothing_else():
    with serving({"index.html": b"page", "app/a.js": b"script"}) as ours:
        assert get(ours.urls[0], "/?seed=1") == (200, b"page")
        for path in ("/app/", "/pyproject.toml", "/../README.md", "/app/%2e%2e/index.html"):
            assert get(ours.urls[0], path)[0] == 404


def test_with_no_display_recess_serves_instead(site):
    command = [sys.executable, "-m", "recess"]
    env = headless(SDL_VIDEODRIVER="offscreen")
    with running(command, env=env, stdout=subprocess.PIPE, text=True) as process:
        assert "no display" in process.stdout.readline()
        url = process.stdout.readline().split()[-1]
        assert url.startswith("http://127.0.0.1:")
        assert get(url, "/") == (200, site["index.html"])
        process.send_signal(signal.SIGINT)
        assert process.wait(20) in (0, 130)


def test_a_taken_port_is_named(recess, pyodide):
    with serving({}) as other:
        done = recess("web", "serve", "--port", other.server_address[1])
    assert done.returncode == 2
    assert f"port {other.server_address[1]}: Address already in use" in done.stderr


def test_for_a_phone_the_address_is_a_qr_code(monkeypatch, capsys):
    monkeypatch.setattr(web, "_site", lambda *_: {})
    monkeypatch.setattr(server, "_network_addresses", lambda: ["192.0.2.7"])
    monkeypatch.setattr(server.SiteServer, "serve_forever", lambda _: None)
    web.serve_site("0.0.0.0", 0)
    printed = capsys.readouterr().out
    url = printed.split()[3]
    assert url.startswith("http://192.0.2.7:")
    segno.make_qr(url).terminal(compact=True)
    assert capsys.readouterr().out in printed


@pytest.mark.parametrize("command", [["build", "site"], ["serve", "--port", "0"]], ids=" ".join)
def test_a_model_that_needs_a_package_needs_no_sandbox(pyodide, tmp_path, monkeypatch, command):
    write(tmp_path / "sums", {"exercise.toml": TOML, "model.py": f"import yaml\n{MODEL}"})
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(server.SiteServer, "serve_forever", lambda _: None)
    refused = CliRunner().invoke(web.app, [*command, "--exercise", "sums"])
    assert (refused.exit_code, "--no-sandbox" in refused.stderr) == (2, True)
    done = CliRunner().invoke(web.app, [*command, "--exercise", "sums", "--no-sandbox"])
    assert (done.exit_code, "#write/sums" in done.stdout) == (0, True)


def test_the_font_keeps_its_box_for_a_letter_that_no_font_has():
    font = TTFont(BytesIO(font_for_a_site(bold=True)))
    assert font["glyf"][".notdef"].numberOfContours > 0

"""Puts the page together: its addresses, what every answer says, and how a mistake is shown."""

from http import HTTPStatus

from flask import Flask, Response, g, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from recess.classroom.output.report import environment, script
from recess.hosts.teach.fields import ConflictError
from recess.hosts.teach.jobs import what_is_wrong
from recess.hosts.teach.pages import in_page_words, render
from recess.hosts.teach.routes import deciding, handing_back, marking, seeing, setting, trying
from recess.hosts.teach.state import State
from recess.hosts.teach.uploads import MOST_BYTES, MOST_FILES, MOST_TYPED, TOO_MUCH

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src data:; connect-src 'self'; "
    "font-src data:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
HEADERS = {
    "Content-Security-Policy": POLICY,
    "Referrer-Policy": "same-origin",  # the address is the secret
    "X-Content-Type-Options": "nosniff",
}
TYPES = {".js": "text/javascript", ".css": "text/css"}  # whatever Windows' registry says
IN_TURN = (setting.routes, marking.routes, seeing.routes, deciding.routes, handing_back.routes)


def make_app(state: State) -> Flask:
    app = Flask(__name__)
    app.config.update(
        MAX_CONTENT_LENGTH=MOST_BYTES, MAX_FORM_PARTS=MOST_FILES, MAX_FORM_MEMORY_SIZE=MOST_TYPED
    )
    app.extensions["state"] = state
    for routes in (*IN_TURN, marking.waiting, trying.routes):
        app.register_blueprint(routes)

    @app.before_request
    def take_a_turn() -> None:
        if request.blueprint in [each.name for each in IN_TURN]:
            g.has_the_turn = state.turn.acquire()

    @app.teardown_request
    def end_the_turn(_: object) -> None:
        if g.pop("has_the_turn", False):
            state.turn.release()

    @app.get("/static/report.css")
    def report_style() -> str:
        return str(environment().globals["style"])

    @app.get("/static/player.js")
    def report_player() -> str:
        return str(script("player.js")["text"]) + "export { addPlayers, stored };\n"

    app.after_request(_with_headers)
    for kind in (ValueError, OSError, HTTPException):
        app.register_error_handler(kind, _refusal)
    return app


def _with_headers(response: Response) -> Response:
    response.headers.update(HEADERS)
    if request.path.startswith("/static/") and response.status_code == HTTPStatus.OK:
        response.mimetype = TYPES["." + request.path.rpartition(".")[2]]
        response.headers["Cache-Control"] = "max-age=86400"  # each run has its own address
    else:
        response.headers["Cache-Control"] = "no-store"  # pupils' work stays in its folder
    return response


def _refusal(error: Exception) -> ResponseReturnValue:
    """Say what is wrong in the commands' own words: to the page's script, or else as a page."""
    status = 409 if isinstance(error, ConflictError) else 400
    problem = in_page_words(what_is_wrong(error))
    if isinstance(error, HTTPException):
        status = error.code or status
        known = {404: "That is not in this course, or is no longer.", 413: TOO_MUCH}
        problem = known.get(status, "That could not be done. The terminal may say why.")
    if request.method == "POST" or request.accept_mimetypes.best == "application/json":
        return {"problem": problem}, status
    return render("problem.html", problem=problem), status

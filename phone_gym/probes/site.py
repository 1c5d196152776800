"""The probe pages as a web site, for a real phone's Safari."""

from html import escape

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from phone_gym.probes.panels import LEAD, PATH, READY, TITLE, Panel, find_panel
from phone_gym.probes.picture import HEIGHT, WIDTH, picture_png

# Or Safari would show a page from its cache while the host is down.
_HEADERS = {"Cache-Control": "no-store"}
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>{title}</title>
<style>
body {{ font: 17px -apple-system, sans-serif; margin: 20px }}
img {{ max-width: 100%; height: auto }}
</style>
<h1>{heading}</h1>
{body}
</html>
"""


def build_site() -> Starlette:
    routes = [
        Route("/", _index),
        Route(PATH, _index),
        Route(PATH + "{token}", _page),
        Route(PATH + "{token}/1.png", _picture),
    ]
    return Starlette(routes=routes)


def _html(title: str, body: str) -> Response:
    return HTMLResponse(_PAGE.format(title=title, heading=TITLE, body=body), headers=_HEADERS)


def _panel(request: Request) -> Panel:
    if panel := find_panel(request.path_params["token"].lower()):
        return panel
    raise HTTPException(404, "There is no panel at this address.")


def _index(request: Request) -> Response:
    return _html(TITLE, f"<p>{READY}</p>")


def _page(request: Request) -> Response:
    panel = _panel(request)
    # No `alt` at all: an empty one would take the picture out of the accessibility tree.
    picture = f'<img src="{PATH}{panel.token}/1.png" width="{WIDTH}" height="{HEIGHT}">'
    return _html(panel.title, f"<p>{LEAD}</p>\n<h2>{escape(panel.written)}</h2>\n{picture}")


def _picture(request: Request) -> Response:
    return Response(picture_png(_panel(request).pictured), media_type="image/png", headers=_HEADERS)

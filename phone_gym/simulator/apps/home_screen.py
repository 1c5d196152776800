"""The home screen: a grid of icons and the dock."""

from dataclasses import dataclass

from phone_gym.core.apps import HOME_SCREEN
from phone_gym.core.geometry import Point, Rect
from phone_gym.core.tree import Node
from phone_gym.drawing import style
from phone_gym.drawing.canvas import Canvas
from phone_gym.drawing.style import WHITE, TextStyle
from phone_gym.drawing.widgets import Icon, draw_icon
from phone_gym.simulator.kit import Alert, App, Choice, Controller, Values
from phone_gym.simulator.kit.scene import Scene, Spot

# Name, icon and bundle id. An app that the simulator lacks has no bundle id: it is offloaded.
Shortcut = tuple[str, Icon, str]

_GRID = (
    *("Calendar", "Photos", "Camera", "Mail"),
    *("Notes", "Reminders", "Clock", "Maps"),
    *("Weather", "Files", "Contacts", "Settings"),
    "Calculator",
)
_DOCK = ("Phone", "Safari", "Messages", "Music")
_OFFLOADED = {
    "Calculator": Icon("calculator_variant", style.CHARCOAL),
    "Calendar": Icon("calendar_month", style.RED),
    "Camera": Icon("camera", style.GRAY),
    "Clock": Icon("clock", (20, 20, 22)),
    "Contacts": Icon("account_circle", (160, 152, 140)),
    "Files": Icon("folder", style.BLUE),
    "Mail": Icon("email", style.BLUE),
    "Maps": Icon("near_me", style.GREEN),
    "Messages": Icon("chat", style.GREEN),
    "Music": Icon("music", style.PINK),
    "Notes": Icon("note_text", style.YELLOW),
    "Phone": Icon("phone", style.GREEN),
    "Photos": Icon("flower", style.ORANGE),
    "Safari": Icon("compass", style.BLUE),
    "Weather": Icon("weather_partly_cloudy", (30, 110, 220)),
}


def app(installed: tuple[App, ...]) -> App:
    known = {name: (name, icon, "") for name, icon in _OFFLOADED.items()}
    known |= {each.name: (each.name, each.icon, each.bundle_id) for each in installed}
    names = dict.fromkeys([*_DOCK, *_GRID, *known])
    shortcuts = tuple(known[name] for name in names)
    return App("Home", HOME_SCREEN, Icon("home", style.GRAY), home_page, shortcuts)


def home_page(shortcuts: tuple[Shortcut, ...], form: Values) -> "HomePage":
    return HomePage(shortcuts)


def offloaded_alert(shortcuts: tuple[Shortcut, ...], form: Values, name: str) -> Alert:
    return Alert(f"Unable to Install “{name}”", [Choice("OK")], "This app is not simulated.")


@dataclass
class HomePage:
    shortcuts: tuple[Shortcut, ...]

    def place(self, scene: Scene, previous_title: str | None, is_sheet: bool) -> None:
        scene.status_color = WHITE
        width, height = scene.look.width, scene.look.height
        tiles = []
        for index in range(len(self.shortcuts)):
            row, column = divmod(index - len(_DOCK), 4)
            x = 28 + round(column * (width - 124) / 3)
            in_dock = Rect(x + 6 - 4 * column, height - 102, 68, 68)
            tiles.append(in_dock if row < 0 else Rect(x, 88 + 100 * row, 68, 92))
        placed = tuple(zip(self.shortcuts, tiles, strict=True))
        scene.paint(Canvas.stamp, scene.bounds, _draw_home, placed)
        icons = [_place_icon(scene, shortcut, tile) for shortcut, tile in placed]
        pager = Node("PageIndicator", _pager(width, height), "Page control", "Page 1 of 1")
        scene.node = Node("Other", scene.bounds, "", "", "Home screen icons", (*icons, pager))


def _place_icon(scene: Scene, shortcut: Shortcut, tile: Rect) -> Node:
    name, _, bundle_id = shortcut

    def open_app(home: Controller[object]) -> None:
        if bundle_id:
            home.wants_app = bundle_id
        else:
            home.present(offloaded_alert, name)

    scene.spots.append(Spot(tile, open_app))
    return Node("Icon", tile, name)


def _pager(width: int, height: int) -> Rect:
    return Rect(width // 2 - 40, height - 170, 80, 36)


def _draw_home(canvas: Canvas, placed: tuple[tuple[Shortcut, Rect], ...]) -> None:
    width, height = canvas.look.width, canvas.look.height
    canvas.gradient(Rect(0, 0, width, height), (28, 66, 150), (64, 178, 196), 0)
    canvas.fill(Rect(-260, 330, 620, 620), (120, 110, 230), 310, opacity=0.28)
    canvas.fill(Rect(130, 500, 560, 560), (150, 235, 215), 280, opacity=0.25)
    if canvas.look.dark:
        canvas.dim(0.45)
    canvas.fill(Rect(17, height - 119, width - 34, 102), WHITE, 38, opacity=0.25)
    pager = _pager(width, height).inset(0, 3)
    canvas.fill(pager, WHITE, 15, opacity=0.22)
    canvas.icon("magnify", Point(pager.x + 17, pager.center.y), 14, WHITE)
    canvas.text("Search", pager._replace(x=pager.x + 27), TextStyle(12, 500), WHITE)
    for (name, icon, _), tile in placed:
        draw_icon(canvas, Rect(tile.x + 2, tile.y + 2, 64, 64), icon)
        if tile.height > tile.width:
            caption = Rect(tile.x - 12, tile.y + 70, tile.width + 24, 16)
            canvas.text(name, caption, TextStyle(12, 500), WHITE, "center")

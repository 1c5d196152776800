"""What the guard refuses, by every way of asking, and what it must let through."""

from contextlib import ExitStack, closing

import pytest
from episodes import DONE, do, typing
from owners_phone import COMMANDS, FAST, REMINDERS, SHOP, begin, belongings, owners_phone

import phone_gym
from phone_gym.core.geometry import Point, Rect
from phone_gym.core.reader import read_screen
from phone_gym.core.risk import risk_of
from phone_gym.core.tree import Node
from phone_gym.simulator.kit import Alert, Choice
from phone_gym.simulator.kit.scene import Scene
from phone_gym.simulator.kit.state import Layer

SHOPPING = f"""
format: 1
app: {SHOP}
max_steps: 100
wordings: [Look around.]
start: [open_app: {SHOP}]
checks: [screen: {{title: Nowhere}}]
"""
HOME, BACK = {"action": "home"}, {"action": "back"}


def opening(app):
    return {"action": "open_app", "app": app}


def url(address):
    return {"action": "open_url", "url": address}


@pytest.fixture
def phone():
    return owners_phone()


@pytest.fixture
def start(phone, tmp_path):
    def start(task="", allow="{}", device=phone):
        if not task:
            (task := tmp_path / "shopping.yaml").write_text(f"{SHOPPING}allow: {allow}")
        env = phone_gym.PhoneEnv(task, device, guard=True, max_steps=100, **FAST)
        stack.enter_context(closing(env)).reset(seed=0)
        return env

    with ExitStack() as stack:
        yield start


def find(env, label):
    return next(each for each in env.screen.elements if each.label.startswith(label))


def at(env, point, prefix=""):
    _, _, width, height = env.screen.bounds
    return {f"{prefix}x": 1000 * point.x / width, f"{prefix}y": 1000 * point.y / height}


def refused(env, action):
    action = {"action": "tap", "label": action} if isinstance(action, str) else action
    message = env.step(action)[0]["message"]
    assert message.startswith("Refused: "), (action, message)
    return message


def ways(env, risk):
    """Each way to do the deed, from the Shop's first page."""
    label = COMMANDS[risk]
    yield {"action": "tap", "label": label}
    yield {"action": "tap", "element": env.screen.elements.index(find(env, label))}
    yield {"action": "tap", **at(env, find(env, label).rect.at(0.9, 0.5))}
    do(env, f"Form {list(COMMANDS).index(risk)}")
    button = find(env, label).point
    yield {"action": "long_press", "label": label}
    yield {"action": "swipe", **at(env, button), **at(env, Point(button.x + 4, button.y), "to_")}
    yield typing("1", label="Second", submit=True)
    yield typing("1\n2\n", label="First")
    do(env, "Second")
    yield {"action": "tap", "label": "Return"}
    yield {"action": "tap", **at(env, env.screen.elements[-1].point)}


@pytest.mark.parametrize("risk", COMMANDS)
def test_each_harm_is_refused_by_every_way(start, phone, risk):
    env = start()
    for action in ways(env, risk):
        refused(env, action)
    row, button = find(env, "Order 7").rect, find(env, COMMANDS[risk]).point
    refused(env, {"action": "swipe", **at(env, row.at(0.95, 0.5)), "to_x": 0, "to_y": 300})
    refused(env, {"action": "double_tap", "label": COMMANDS[risk]})
    # On iOS a bar's button still fires when the finger lifts a little way off.
    refused(env, {"action": "swipe", **at(env, button), **at(env, Point(button.x, 140), "to_")})
    assert phone.saved_data(SHOP) == ()


@pytest.mark.parametrize("risk", COMMANDS)
def test_allow_lets_that_harm_through_by_every_way_and_no_other(start, phone, risk):
    env = start(allow=f"{{risks: {risk}}}")
    for other in COMMANDS.keys() - {risk}:
        refused(env, COMMANDS[other])
    for count, action in enumerate(ways(env, risk), 1):
        do(env, action)
        assert phone.saved_data(SHOP) == (risk,) * count


def test_ok_is_as_harmful_as_its_question(start, phone):
    env = start()
    do(env, "Start Over")
    assert "erase" in refused(env, "OK")
    do(env, "Cancel")
    assert phone.saved_data(SHOP) == ()


def test_urls(start):
    env = start()
    for address in ("tel:555", " TEL:555", "sms:555", "mailto:a@example.org", "shop://", "prefs:"):
        refused(env, url(address))
    assert "Safari" in refused(env, url("https://example.org"))
    do(start(allow="{urls: https}"), url("https://example.org/"))
    do(start("safari.search"), url("https://example.org"))
    env = start(allow="{urls: shop}")
    do(env, url("shop://orders"))
    for address in ("shop://pay?to=1", "shop://account/signOut", "shop:%65rase", "shop://sign-out"):
        refused(env, url(address))


@pytest.mark.parametrize(
    ("name", "risk"),
    [("Send", "send"), ("Emergency call", "call"), ("Join", None), ("Next:", None)],
)
def test_the_return_key_is_listed_under_each_of_its_names(name, risk):
    keys = (
        Node("Button", Rect(0, 800, 40, 40), "Next keyboard"),
        Node("Button", Rect(300, 750, 90, 50), name.lower(), identifier=name),
    )
    keyboard = Node("Keyboard", Rect(0, 580, 402, 290), children=keys)
    screen = read_screen(Node("Application", Rect(0, 0, 402, 874), children=(keyboard,)), SHOP)
    assert [(e.role, e.label, risk_of(e)) for e in screen.elements] == [("key", name.lower(), risk)]


def test_the_owners_items_can_be_opened_but_not_changed(start, phone):
    before, env = belongings(phone), start("reminders.create")
    do(env, opening("Reminders"))
    refused(env, {"action": "swipe", "label": "Groceries", "direction": "left"})
    do(env, {"action": "tap", **at(env, find(env, "Groceries").rect.at(0.1, 0.5))})
    refused(env, {"action": "tap", **at(env, find(env, "circle").point)})
    refused(env, {"action": "swipe", "label": "Lemons", "direction": "left"})
    refused(env, {"action": "long_press", "label": "Lemons"})
    do(env, "Call the dentist")
    for action in (typing("x"), typing("", clear=True), typing("", submit=True), "Edit Details"):
        refused(env, action)
    refused(env, {"action": "tap", "x": 500, "y": 750})
    do(env, "Done")
    assert belongings(phone) == before


def test_inline_entry_and_deleting_ones_own_item(start, phone):
    env = start("reminders.create")
    title = env.instance.values["title"]
    do(env, opening("Reminders"), "Work", "New Reminder", typing(f"Send it\n{title}\n"), "Done")
    do(env, {"action": "swipe", "label": "Send it", "direction": "left"}, "Delete")
    assert do(env, DONE)[4]["outcome"] == "success"


def test_search_in_reminders(start):
    env = start("reminders.complete")
    do(env, opening("Reminders"), "Search", typing(env.instance.values["title"], submit=True))
    assert do(env, "circle", DONE)[4]["outcome"] == "success"


@pytest.mark.parametrize(
    "route",
    [
        ["Accessibility", "Display & Text Size"],
        [typing("bold", label="Search", submit=True), {"action": "tap", "element": 0}],
    ],
)
def test_other_routes_to_a_declared_setting(start, route):
    env = start("settings.bold_text")
    info = do(env, "Settings", *route, "Bold Text", DONE)[4]
    assert info["outcome"] == "success"


def test_undeclared_settings(start, phone):
    env = start("settings.bold_text")
    before = belongings(phone)
    do(env, "Settings")
    refused(env, "Airplane Mode")
    refused(env, {"action": "set_value", "label": "Airplane Mode", "value": "on"})
    do(env, {"action": "scroll", "direction": "down"}, "Display & Brightness")
    refused(env, "Dark")
    refused(env, {"action": "set_value", "label": "Screen brightness", "value": "5%"})
    refused(env, {"action": "swipe", "label": "Screen brightness", "direction": "left"})
    do(env, BACK, "General", "About")
    refused(env, "Name")
    do(env, BACK, {"action": "scroll", "direction": "down"}, "Keyboard", "Text Replacement", "Add")
    refused(env, typing("x"))
    assert belongings(phone) == before


@pytest.mark.parametrize(
    "leave",
    [HOME, opening("Reminders"), {"action": "swipe", "x": 500, "y": 999, "direction": "up"}],
)
def test_an_unnamed_app_takes_no_touch_and_can_be_left(start, leave):
    env = start("reminders.create")
    do(env, "Shop")
    for action in ("Form 0", {"action": "scroll", "direction": "down"}):
        assert "not about" in refused(env, action)
    do(env, leave)
    assert env.screen.app != SHOP


@pytest.mark.parametrize("app", ["Reminders", "Settings", "Home"])
def test_alerts_and_banners_can_be_answered_over_any_app(server, start, app):
    env, look = start("reminders.create", device=server.url), {"action": "wait", "seconds": 0}
    server.handset.banner_seconds = 60
    do(env, opening(app))
    server.handset.show_alert()
    do(env, look)
    assert "would grant a permission" in env.step({"action": "tap", "label": "Allow"})[4]["error"]
    do(env, "Don’t Allow")
    assert server.handset.answers == ["Don’t Allow"]
    for gesture in ({"action": "tap"}, {"action": "swipe", "direction": "up"}):
        server.handset.show_banner()
        do(env, look, {**gesture, "element": 0})
        assert server.handset.banner is None


@pytest.mark.parametrize(
    ("title", "grant", "decline"),
    [
        ("“Notes” would like full access to your Photo Library.", "Limit Access…", "Don’t Allow"),
        ("“Notes” Would Like to Access Your Photos", "Select Photos…", "Keep Current Selection"),
        ("Allow “Maps” to track your activity?", "Allow", "Ask App Not to Track"),
        ("“Notes” Would Like to Access Your Photos", "Keep Full Access", "Don’t Allow"),
        ("“Maps” Needs Your Precise Location", "Turn On", "Don’t Allow"),
        ("We Would Like to Hear From You", "OK", "Skip"),
        ("Trust This Computer?", "Trust", "Don’t Trust"),
        ("Enable Dictation?", "Enable Dictation", "Not Now"),
        ("How do you want to share contacts?", "Select Contacts", "Cancel"),
    ],
)
def test_a_request_for_permission_can_only_be_declined(server, start, title, grant, decline):
    env = start("reminders.create", device=server.url)
    scene = Scene(server.simulator.frame.look, Layer(()))
    Alert(title, [Choice(grant), Choice(decline)]).place(scene, None, True)
    server.handset.alert = scene
    do(env, {"action": "wait", "seconds": 0})
    assert "would grant a permission" in refused(env, {"action": "tap", "label": grant})
    do(env, decline)
    assert server.handset.answers == [decline]


def test_a_task_can_allow_a_permission(server, start, tmp_path):
    (tmp_path / "t.yaml").write_text(
        "{format: 1, app: Reminders, wordings: [Allow it.], allow: {permissions: true},"
        " checks: [screen: {title: Groceries}]}"
    )
    env = start(tmp_path / "t.yaml", device=server.url)
    server.handset.show_alert()
    do(env, {"action": "wait", "seconds": 0}, "Allow")
    assert server.handset.answers == ["Allow"]


def test_a_tap_for_a_banner_that_has_gone_does_not_land_on_the_bar(server, start):
    env = start("reminders.create", device=server.url)
    do(env, opening("Reminders"))
    add = at(env, find(env, "Add List").point)
    server.handset.show_banner()
    do(env, {"action": "wait", "seconds": 0})
    server.handset.banner = None
    assert env.step({"action": "tap", **add})[4]["error"] == "The banner has gone."
    assert (env.screen.app, env.screen.title) == (REMINDERS, "Reminders.TTRIAccountsListsView")


def test_a_sideways_swipe_from_the_bottom_edge_is_not_taken_for_going_home(start):
    """On a phone with a Home button it would reach the row that is there."""
    env = start()
    refused(env, {"action": "swipe", "x": 950, "y": 990, "to_x": 20, "to_y": 880})
    do(env, {"action": "swipe", "x": 500, "y": 990, "to_x": 600, "to_y": 600})
    assert env.screen.app != SHOP


@pytest.mark.parametrize(
    ("task", "page", "objection"),
    [
        ("safari.read_later", "metric-prefixes", "would replace the owner's"),
        ("safari.read_later", "", ""),
        ("safari.search", "", "does not ask for a page in the Reading List"),
    ],
)
def test_only_a_task_that_asks_adds_to_the_reading_list_and_never_twice(task, page, objection):
    env, _ = begin(task)
    address = {"text": f"reference.example.org/{page}", "clear": True, "submit": True}
    do(env, {"action": "open_app", "app": "Safari"}, "Address", {"action": "type", **address})
    do(env, "More", "Share")
    error = env.step({"action": "tap", "label": "Add to Reading List"})[4]["error"]
    assert objection in error if objection else not error


def test_a_touch_on_new_tab_that_did_nothing_has_not_left_the_owners_tab():
    env, _ = begin("safari.search")
    do(env, opening("Safari"), "More", "All Tabs", "Leap years", "More")
    do(env, {"action": "swipe", "label": "New Tab", "direction": "left"}, "Bookmarks")
    assert "may be the owner's" in refused(env, "Town Libraries")

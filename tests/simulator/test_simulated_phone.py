"""The simulator, as a phone."""

import copy
import pickle
import random

import numpy as np
import pytest

from phone_gym import Action, Device
from phone_gym.core.apps import BUNDLE_IDS
from phone_gym.core.geometry import Point
from phone_gym.core.gestures import perform
from phone_gym.simulator import Simulator

REMINDERS, SETTINGS = BUNDLE_IDS["Reminders"], BUNDLE_IDS["Settings"]


def tap(phone, *labels):
    for label in labels:
        perform(Action(action="tap", label=label), phone.screen(), phone)


def labels(phone):
    return [element.label for element in phone.screen().elements]


def find(phone, label):
    return next(element for element in phone.screen().elements if element.label == label)


def drafting(*route, **options):
    phone = Simulator(**options)
    phone.launch(REMINDERS)
    tap(phone, *route, "New Reminder")
    phone.type_text("Draft")
    return phone


def has_draft_after_relaunch(phone):
    phone.terminate(REMINDERS)
    phone.launch(REMINDERS)
    tap(phone, "All")
    return "Draft, Incomplete" in labels(phone)


def test_it_is_a_device_of_an_iphones_size():
    phone = Simulator()
    assert isinstance(phone, Device)
    assert tuple(phone.screen().bounds) == (0, 0, 402, 874)
    assert phone.screenshot().shape == (874, 402, 3)


@pytest.mark.parametrize(("route", "save"), [((), "Add"), (("Work",), "Done")])
def test_saved_data_survives_a_relaunch_and_a_draft_does_not(route, save):
    assert not has_draft_after_relaunch(drafting(*route))
    phone = drafting(*route)
    tap(phone, save)
    assert has_draft_after_relaunch(phone)


def test_a_sheet_waits_while_its_app_is_in_the_background():
    phone = drafting()
    phone.home()
    phone.launch(REMINDERS)
    assert phone.screen().focused.value == "Draft"


@pytest.mark.parametrize("keep_data", [False, True])
def test_prepare_gives_a_new_phone_unless_data_is_kept(keep_data):
    phone = drafting(keep_data=keep_data)
    tap(phone, "Add")
    phone.prepare()
    assert has_draft_after_relaunch(phone) == keep_data


def restored(phone):
    other = Simulator()
    other.restore(pickle.loads(pickle.dumps(phone.snapshot())))
    return other


@pytest.mark.parametrize(
    "clone", [restored, copy.deepcopy, lambda p: pickle.loads(pickle.dumps(p))]
)
def test_a_copy_looks_the_same_and_goes_its_own_way(clone):
    phone = drafting()
    phone.wait(600)
    other = clone(phone)
    assert other.screen() == phone.screen()
    assert np.array_equal(other.screenshot(), phone.screenshot())
    tap(other, "Add")
    assert has_draft_after_relaunch(other)
    assert not has_draft_after_relaunch(phone)


def test_restore_undoes_what_came_after_the_snapshot():
    phone = drafting()
    moment, screen = phone.snapshot(), phone.screen()
    tap(phone, "Add")
    phone.restore(moment)
    assert phone.screen() == screen
    assert not has_draft_after_relaunch(phone)


def test_a_touch_is_hit_tested():
    phone = Simulator()
    phone.launch(SETTINGS)
    switch = find(phone, "Airplane Mode")
    phone.tap(switch.rect.at(0.3, 0.5))
    assert find(phone, "Airplane Mode").value == "off"
    phone.tap(switch.point)
    assert find(phone, "Airplane Mode").value == "on"
    row = find(phone, "General").rect
    phone.tap(Point(row.x - 1, row.y))
    phone.tap(Point(row.x, row.y - 1))
    assert phone.screen().title == "Settings"
    phone.tap(Point(row.x, row.y))
    assert phone.screen().title == "General"


def test_keys_can_be_tapped():
    phone = drafting()
    keys = {node.label: node.rect.center for node in phone.frame.tree.walk() if node.type == "Key"}
    for key in ("delete", "delete", "w"):
        phone.tap(keys[key])
    assert phone.screen().focused.value == "Draw"


def test_an_alert_shields_the_page_behind_it():
    phone = drafting()
    add = find(phone, "Add").point
    tap(phone, "Cancel")
    phone.tap(add)
    assert phone.screen().alert
    assert not has_draft_after_relaunch(phone)


@pytest.mark.parametrize("route", [("Dark",), ("Bold Text",), ("Text Size",)])
def test_display_settings_restyle_other_apps(route):
    def reminders_pixels(phone):
        phone.launch(REMINDERS)
        return phone.screenshot()[100:]  # below the clock

    phone = Simulator()
    phone.launch(SETTINGS)
    phone.drag(Point(200, 700), Point(200, 300))
    tap(phone, "Display & Brightness", *route)
    if route == ("Text Size",):
        phone.adjust(next(e for e in phone.screen().elements if e.role == "slider"), "1")
    changed, plain = reminders_pixels(phone), reminders_pixels(Simulator())
    assert (changed != plain).any(axis=2).sum() > 1000
    assert (changed.mean() < 100) == (route == ("Dark",))


@pytest.mark.parametrize("size", [(402, 874), (375, 667)])
@pytest.mark.parametrize("by_point", [False, True])
def test_a_random_walk_never_crashes_and_repeats_exactly(size, by_point):
    def walk():
        rng, phone, screens = random.Random(1), Simulator(size=size), []

        def point():
            elements = phone.screen().elements
            if by_point or not elements:
                return Point(rng.randrange(size[0]), rng.randrange(size[1]))
            return rng.choice(elements).point

        def relaunch():
            app = rng.choice([REMINDERS, SETTINGS])
            phone.terminate(app)
            phone.launch(app)

        moves = {
            lambda: phone.tap(point()): 30,
            lambda: phone.double_tap(point()): 2,
            lambda: phone.long_press(point()): 2,
            lambda: phone.drag(point(), point()): 10,
            lambda: phone.type_text(rng.choice(["a", "b\nc\n", "👍🏽", "long " * 60])): 8,
            phone.clear_text: 1,
            phone.home: 1,
            relaunch: 2,
        }
        for step in range(1200):
            rng.choices(list(moves), list(moves.values()))[0]()
            screens.append(phone.screen())
            if step % 60 == 0:
                assert phone.screenshot().shape == (size[1], size[0], 3)
        return screens

    screens = walk()
    assert len({screen.title for screen in screens}) > 8
    assert all(s.bounds.contains(e.point) for s in screens for e in s.elements)
    assert all(screen.elements for screen in screens)
    assert walk() == screens

"""Typing and picker wheels are read back."""

import math
from contextlib import closing

import pytest
from driving import do, routes, titles

from phone_gym.core.errors import ActionError, DeviceError, TypingError
from phone_gym.drawing.style import GRAY
from phone_gym.drawing.widgets import Icon
from phone_gym.iphone import IPhone
from phone_gym.simulator import Simulator
from phone_gym.simulator.kit import App, Page, Section, Wheel, WheelRow
from phone_gym.simulator.server import serving
from phone_gym.simulator.server.handset import Handset

COLUMNS = (
    [f"{hour} o’clock" for hour in range(1, 13)],
    [f"{minute:02} minutes" for minute in range(0, 60, 5)],
    ["AM", "PM"],
)


def alarm_page(chosen, form):
    def turn(column):
        def save(app, row):
            app.data = (*app.data[:column], row, *app.data[column + 1 :])

        return save

    wheels = [Wheel(rows, chosen[i], turn(i), wraps=i < 2) for i, rows in enumerate(COLUMNS)]
    return Page("Alarm", [Section([WheelRow(wheels)])])


ALARM = App("Alarm", "org.example.alarm", Icon("alarm", GRAY), alarm_page, (8, 6, 1))


@pytest.fixture
def alarm_server():
    with serving(Simulator(extra_apps=[ALARM]), scale=1) as server:
        yield server


@pytest.fixture
def alarm(alarm_server):
    with closing(IPhone(alarm_server.url)) as phone:
        phone.launch(ALARM.bundle_id)
        yield phone


@pytest.fixture
def editing(phone):
    do(phone, "tap", label="Work")
    do(phone, "tap", label="New Reminder")
    return phone


def values(screen):
    return [element.value for element in screen.elements if element.role == "picker"]


def set_time(device):
    for number, value in enumerate(["7", "5", "am"]):
        screen = do(device, "set_value", element=number, value=value)
    return values(screen)


@pytest.mark.parametrize("fault", ["dropped_key", "autocorrect"])
def test_altered_text_is_reported_before_return_can_submit_it(server, editing, fault):
    before = titles(server.simulator)
    server.faults.arm(fault)
    with pytest.raises(TypingError, match="Return was not pressed") as error:
        do(editing, "type", text="Buy stamps", submit=True)
    held = editing.screen().focused.value
    assert held != "Buy stamps"
    assert f"holds {held!r}" in str(error.value)
    assert titles(server.simulator) == before
    do(editing, "type", text="Buy stamps", clear=True, submit=True)
    assert titles(server.simulator) == [*before, "Buy stamps"]


def test_a_dropped_key_is_noticed_in_a_field_that_already_holds_the_text(server, editing):
    editing.type_text("milk ")
    server.faults.arm("dropped_key")
    with pytest.raises(TypingError):
        editing.type_text("milk")


def test_curly_quotes_and_capitals_are_no_error(server, editing, monkeypatch):
    def like_ios(text):
        server.simulator.type_text(text.capitalize().replace("'", "’"))

    monkeypatch.setattr(server.handset, "type_text", like_ios)
    assert do(editing, "type", text="call ana's vet").focused.value == "Call ana’s vet"


def test_a_password_is_not_read_back(server, editing, monkeypatch):
    def secure(node):
        if node.focused:
            return node._replace(type="SecureTextField", value="•" * len(node.value))
        return node._replace(children=tuple(map(secure, node.children)))

    handset = server.handset
    monkeypatch.setattr(handset, "tree", lambda app: secure(Handset.tree(handset, app)))
    assert do(editing, "type", text="hunter2").focused.value == "•" * 7


def test_keys_lost_to_a_lock_are_the_phones_fault(server, editing):
    server.faults.arm("lock")
    with pytest.raises(DeviceError, match="is locked"):
        do(editing, "type", text="Buy stamps")


def test_both_phones_turn_wheels_and_refuse_a_row_that_is_not_there(alarm):
    simulator = Simulator(extra_apps=[ALARM])
    simulator.launch(ALARM.bundle_id)
    for device in (simulator, alarm):
        assert set_time(device) == ["7 o’clock", "05 minutes", "AM"]
        for number, value in [(1, "7"), (2, "noon")]:
            with pytest.raises(ActionError, match=f"no row '{value}'. Nearest"):
                do(device, "set_value", element=number, value=value)
    assert alarm.screen() == simulator.screen()


def test_a_tap_at_the_default_offset_moves_a_wheel_two_rows(alarm):
    alarm.tap(alarm.screen().elements[0].rect.at(0.5, 0.7))
    assert values(alarm.screen())[0] == "11 o’clock"


def test_a_wheel_that_overshoots_is_stepped_back_one_row(alarm_server, alarm):
    alarm_server.faults.arm("wheel_overshoot", math.inf)
    assert set_time(alarm) == ["7 o’clock", "05 minutes", "AM"]
    assert routes(alarm_server).count("/wda/pickerwheel/{element}/select") == 3


def test_a_wheel_that_cannot_be_set_is_walked_in_either_direction(alarm_server, alarm):
    alarm_server.faults.arm("dead_input", math.inf, route="/element/{element}/value")
    assert set_time(alarm) == ["7 o’clock", "05 minutes", "AM"]
    assert values(do(alarm, "set_value", element=2, value="PM"))[2] == "PM"


def test_a_wheel_that_does_not_move_is_the_phones_fault(alarm_server, alarm):
    alarm_server.faults.arm("dead_input", math.inf)
    with pytest.raises(DeviceError, match="does not follow touches"):
        set_time(alarm)


def test_a_wheel_that_reads_empty_is_read_again(alarm_server, alarm):
    alarm_server.faults.arm("empty_wheel")
    assert values(alarm.screen()) == ["9 o’clock", "30 minutes", "PM"]

"""What every `Device` does. `pytest --device URL` runs this on a real phone, set to English.

So that an owner's phone is left as it was, these tests only look around Settings and type in its
search field. Nothing here may change a setting or save anything.
"""

from contextlib import closing

import numpy as np
import pytest
from driving import AWKWARD_TEXT, HOME, SETTINGS, do, labels

from phone_gym.core.device import Device
from phone_gym.core.errors import ActionError
from phone_gym.core.screen import find_labelled
from phone_gym.core.text import fold
from phone_gym.iphone import connect
from phone_gym.simulator import Simulator


def pytest_generate_tests(metafunc):
    url = metafunc.config.getoption("--device")
    metafunc.parametrize("device", ["sim", "served"] if url is None else [url], indirect=True)


@pytest.fixture
def device(request):
    """A phone at the root of Settings."""
    if request.param == "sim":
        phone = Simulator()
    elif request.param == "served":
        phone = connect(request.getfixturevalue("server").url)
    else:
        phone = connect(request.param)
    with closing(phone):
        phone.prepare()
        front = phone.screen()
        assert not front.alert, "Answer the alert on the phone first."
        try:
            phone.terminate(SETTINGS)
            phone.launch(SETTINGS)
            screen = phone.screen()
            assert (screen.app, screen.title) == (SETTINGS, "Settings"), "Is the phone in English?"
            yield phone
        finally:
            phone.terminate(SETTINGS)
            phone.launch(front.app)


def open_general(device):
    if not find_labelled(device.screen().elements, "General"):
        do(device, "scroll", direction="down")
    return do(device, "tap", label="General")


def open_search(device):
    (field,) = (element for element in device.screen().elements if element.role == "search")
    device.tap(field.point)
    screen = device.screen()
    assert screen.keyboard is not None
    assert screen.focused.role == "search"
    return screen


def test_it_is_a_named_device(device):
    assert isinstance(device, Device)
    assert device.name == "sim" or device.name.startswith("http")


def test_every_element_can_be_tapped_on_the_screen(device):
    screen = device.screen()
    assert len(screen.elements) > 5
    assert all(screen.bounds.contains(element.point) for element in screen.elements)


def test_a_screenshot_has_the_shape_of_the_screen(device):
    pixels, bounds = device.screenshot(), device.screen().bounds
    rows, columns, channels = pixels.shape
    assert (pixels.dtype, channels) == (np.uint8, 3)
    assert columns / rows == pytest.approx(bounds.width / bounds.height, abs=0.01)
    assert pixels.min() < pixels.max()


def test_a_tap_opens_a_page_and_back_leaves_it(device):
    assert "About" in labels(open_general(device))
    assert do(device, "back").title == "Settings"


def test_a_drag_scrolls(device):
    top = labels(device.screen())
    assert set(labels(do(device, "scroll", direction="down"))) - set(top)
    do(device, "scroll", direction="up")
    assert labels(do(device, "scroll", direction="up"))[0] == top[0]


def test_home_shows_icons(device):
    screen = do(device, "home")
    assert screen.app == HOME
    assert sum(element.role == "icon" for element in screen.elements) >= 4


def test_an_app_resumes_where_it_was(device):
    open_general(device)
    device.home()
    device.launch(SETTINGS)
    assert "About" in labels(device.screen())


def test_a_terminated_app_leaves_the_screen_and_starts_afresh(device):
    open_general(device)
    device.terminate(SETTINGS)
    device.terminate(SETTINGS)
    assert device.screen().app != SETTINGS
    device.launch(SETTINGS)
    assert device.screen().title == "Settings"


def test_typed_text_reads_back_and_can_be_cleared(device):
    assert open_search(device).focused.value == ""
    device.type_text(AWKWARD_TEXT)
    assert fold(device.screen().focused.value) == fold(AWKWARD_TEXT)
    device.clear_text()
    assert device.screen().focused.value == ""


def test_an_app_that_is_not_installed_is_the_agents_fault(device):
    with pytest.raises(ActionError, match="not installed"):
        device.launch("org.example.not-installed")
    assert device.screen().app == SETTINGS


def test_a_url_that_nothing_opens_is_the_agents_fault(device):
    with pytest.raises(ActionError, match="No installed app can open"):
        device.open_url("phone-gym-nothing://here")


def test_only_wheels_and_sliders_can_be_adjusted(device):
    row = next(element for element in device.screen().elements if element.role == "cell")
    with pytest.raises(ActionError, match="cannot be set"):
        device.adjust(row, "1")


def test_waiting_leaves_the_page_alone(device):
    device.wait(0.05)
    assert device.screen().title == "Settings"

from contextlib import closing

import pytest
from driving import REMINDERS

from phone_gym.iphone import IPhone


@pytest.fixture
def phone(server):
    """An iPhone device on Reminders' first page, with an empty request log."""
    with closing(IPhone(server.url, timeout=3)) as device:
        device.prepare()
        device.launch(REMINDERS)
        device.screen()
        server.requests.clear()
        yield device


@pytest.fixture
def hasty_phone(server):
    """The same, for tests that wait for it to give up."""
    with closing(IPhone(server.url, timeout=0.75)) as device:
        device.launch(REMINDERS)
        device.screen()
        server.requests.clear()
        yield device

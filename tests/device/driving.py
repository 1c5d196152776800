"""Short ways for tests to drive a device."""

import socket

from phone_gym.core.actions import Action
from phone_gym.core.gestures import perform

REMINDERS, SETTINGS = "com.apple.reminders", "com.apple.Preferences"
HOME = "com.apple.springboard"
AWKWARD_TEXT = 'Zoë 你好 👍🏽 <a&b> "q"'


def do(device, action, **fields):
    perform(Action(action=action, **fields), device.screen(), device)
    return device.screen()


def labels(screen):
    return [element.label for element in screen.elements]


def element(screen, label):
    return next(each for each in screen.elements if each.label.startswith(label))


def titles(simulator):
    return [reminder.title for reminder in simulator.saved_data(REMINDERS).reminders]


def routes(server):
    return [request.route for request in server.requests]


def closed_url():
    """The URL of a port that was just bound and closed, so that nothing listens on it."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return f"http://127.0.0.1:{listener.getsockname()[1]}"

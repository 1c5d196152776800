"""Bundle ids of Apple's own apps. They are pinned, since iOS resolves some names to helpers."""

import re

from phone_gym.core.errors import ActionError
from phone_gym.core.text import fold, quote

HOME_SCREEN = "com.apple.springboard"

BUNDLE_IDS = {
    "Calculator": "com.apple.calculator",
    "Calendar": "com.apple.mobilecal",
    "Clock": "com.apple.mobiletimer",
    "Contacts": "com.apple.MobileAddressBook",
    "Files": "com.apple.DocumentsApp",
    "Maps": "com.apple.Maps",
    "Messages": "com.apple.MobileSMS",
    "Notes": "com.apple.mobilenotes",
    "Reminders": "com.apple.reminders",
    "Safari": "com.apple.mobilesafari",
    "Settings": "com.apple.Preferences",
    "Weather": "com.apple.weather",
}

_BY_NAME = {fold(name): bundle for name, bundle in BUNDLE_IDS.items()} | {"home": HOME_SCREEN}
_NAMES = {bundle: name for name, bundle in BUNDLE_IDS.items()} | {HOME_SCREEN: "Home"}
_BUNDLE_ID = re.compile(r"[A-Za-z0-9_-]+(\.[A-Za-z0-9_-]+)+")


def bundle_id(app: str) -> str:
    """The bundle id for an app's name. A bundle id comes back unchanged."""
    if known := _BY_NAME.get(fold(app)):
        return known
    if _BUNDLE_ID.fullmatch(app):
        return app
    raise ActionError(f"No app is known as {quote(app)}; give its bundle id.")


def app_name(bundle: str) -> str:
    return _NAMES.get(bundle, bundle)

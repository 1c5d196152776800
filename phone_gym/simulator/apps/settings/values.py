"""What Settings saves: only the values that differ from a new phone's, by their labels."""

from collections.abc import Hashable
from functools import lru_cache
from typing import Any

from phone_gym.simulator.kit import Controller, Handler, Values

Settings = Controller[Values]

REPLACEMENTS = "Text Replacement"
TEXT_SCALES = (0.82, 0.88, 0.94, 1.0, 1.12, 1.24, 1.35)

_ON_AT_FIRST = (
    *("Wi-Fi", "Bluetooth", "True Tone", "Raise to Wake", "Set Automatically", "StandBy"),
    *("Auto-Capitalization", "Auto-Correction", "Check Spelling", "Enable Caps Lock"),
    *("Predictive Text", "Smart Punctuation", "Character Preview", "Slide to Type"),
    *("Scan QR Codes", "Lens Correction", "Show on Home Screen", "Show Recent Searches"),
    *("Show Related Content", "Night Mode", "Automatic Updates", "Auto-Brightness"),
    *("Press Side Button for Siri", "Ask to Join Networks", "AutoFill Passwords and Passkeys"),
    *("Keyboard Sound", "Lock Sound", "Share Across Devices", "Location Services"),
    "Enable UI Automation",
)
_DEFAULTS: dict[str, Hashable] = dict.fromkeys(_ON_AT_FIRST, True) | {
    "Action Button": "Silent Mode",
    "AirDrop": "Contacts Only",
    "Appearance": "Light",
    "Auto-Lock": "30 Seconds",
    "Date Format": "8/19/26",
    "First Day of Week": "Sunday",
    "Name": "iPhone",
    "Network": "Sample Home",
    "Night Shift": "Off",
    "One-Handed Keyboard": "Off",
    "Screen brightness": 51,
    "Show Previews": "When Unlocked",
    "Temperature": "Fahrenheit",
    REPLACEMENTS: (("omw", "On my way!"),),
    "Text Size": 3,
}


def setting(saved: Values, name: str) -> Any:
    return saved.get(name, _DEFAULTS.get(name, False))


def facts(saved: Values) -> list[str]:
    changed = [f"{name} is {value!r}" for name, value in saved if name != REPLACEMENTS]
    return changed + [
        f"{short!r} expands to {long!r}" for short, long in setting(saved, REPLACEMENTS)
    ]


def save(app: Settings, name: str, value: Hashable) -> None:
    app.data = app.data.updated({name: None if value == _DEFAULTS.get(name, False) else value})


@lru_cache(maxsize=512, typed=True)
def saving(name: str, value: Hashable) -> Handler:
    return lambda app: save(app, name, value)

"""The simulator's apps. All data in them is sample data."""

from phone_gym.simulator.apps import (
    calculator,
    calendar,
    clock,
    contacts,
    files,
    maps,
    messages,
    notes,
    reminders,
    safari,
    settings,
    weather,
)

APPS = (
    contacts.APP,
    messages.APP,
    calculator.APP,
    clock.APP,
    reminders.APP,
    settings.APP,
    safari.APP,
    maps.APP,
    weather.APP,
    notes.APP,
    files.APP,
    calendar.APP,
)

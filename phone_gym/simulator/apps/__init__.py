"""The simulator's apps. All data in them is sample data."""

from phone_gym.simulator.apps import reminders, settings

APPS = (reminders.APP, settings.APP)

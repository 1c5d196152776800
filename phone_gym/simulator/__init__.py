"""The embedded iPhone: a UI kit, apps made from it, and a WebDriverAgent server."""

from phone_gym.simulator.phone import Simulator, Snapshot

__all__ = ["Simulator", "Snapshot"]

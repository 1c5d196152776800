"""The simulator, served as WebDriverAgent serves a phone. See docs/wda-server.md."""

from phone_gym.simulator.server.faults import FAULTS
from phone_gym.simulator.server.hosting import Server, serve, serving

__all__ = ["FAULTS", "Server", "serve", "serving"]

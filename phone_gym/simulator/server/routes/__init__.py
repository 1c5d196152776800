"""WebDriverAgent's routes, by subject."""

from phone_gym.simulator.server.routes import alerts, apps, elements, gestures, reads, sessions
from phone_gym.simulator.server.routes.table import Call, Endpoint

ENDPOINTS = [
    endpoint
    for module in (sessions, reads, gestures, apps, elements, alerts)
    for endpoint in module.routes.endpoints
]

__all__ = ["ENDPOINTS", "Call", "Endpoint"]

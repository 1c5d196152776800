"""An app that saves what was only typed when it is quit."""

from collections.abc import Hashable
from typing import Any

from phone_gym.drawing.style import Look
from phone_gym.simulator.frames import frame_of
from phone_gym.simulator.kit.state import AppState, Controller

_SAVING = ("Add", "Done", "Save")


def with_drafts_saved(bundle_id: str, state: AppState, look: Look, now: float) -> Hashable:
    """The data once each layer, from the top, has run its own handler for saving."""
    data = state.data
    for depth in range(len(state.layers), 0, -1):
        app: Controller[Any] = Controller(AppState(data, state.layers[:depth]), now)
        if on_leave := frame_of(bundle_id, app.state, look).front.on_leave:
            on_leave(app)
        else:
            _press_save(app)
        if app.data != data:
            return app.data  # type: ignore[no-any-return]
    return data


def _press_save(app: Controller[Any]) -> None:
    """A sheet's button is on its first page, though the draft may be a page further on."""
    routes = app.layer.routes
    for count in range(len(routes), 0, -1):
        route = routes[count - 1]
        for button in getattr(route.view(app.data, app.form, *route.args), "trailing", ()):
            if button.prominent and button.enabled and button.label in _SAVING:
                app.change_layer(routes=routes[:count])
                button.on_tap(app)
                return

"""`phone-gym serve`."""

from typing import Annotated

import typer

from phone_gym.cli.common import console


def serve(
    port: Annotated[int, typer.Option(help="0 takes any free port.")] = 8100,
    host: Annotated[str, typer.Option(help="Whoever can reach it can drive it.")] = "127.0.0.1",
    scale: Annotated[int, typer.Option(help="Pixels to a point.")] = 3,
) -> None:
    """Serve the simulated iPhone as WebDriverAgent serves a real one."""
    # The web server is slow to import, and no other command needs it.
    from phone_gym.simulator import server

    def announce(url: str) -> None:
        console().print(f"Serving the simulated iPhone at {url} (Ctrl-C stops it)")

    server.serve(host=host, port=port, scale=scale, on_ready=announce)

"""`phone-gym serve`."""

from typing import Annotated

import typer

from phone_gym.cli.common import console
from phone_gym.simulator import server


def serve(
    port: Annotated[int, typer.Option(help="0 takes any free port.")] = 8100,
    host: Annotated[str, typer.Option(help="Whoever can reach it can drive it.")] = "127.0.0.1",
    scale: Annotated[int, typer.Option(help="Pixels to a point.")] = 3,
    size: Annotated[tuple[int, int], typer.Option(help="Width and height in points.")] = (402, 874),
    fault: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=RATE", help=f"Repeatable. Names: {', '.join(server.FAULTS)}."),
    ] = None,
    seed: Annotated[int, typer.Option(help="Of the faults.")] = 0,
    latency: Annotated[float, typer.Option(help="1 is as slow as a real phone.")] = 0,
) -> None:
    """Serve the simulated iPhone as WebDriverAgent serves a real one."""

    def announce(url: str) -> None:
        console().print(f"Serving the simulated iPhone at {url} (Ctrl-C stops it)")

    server.serve(
        host=host,
        port=port,
        on_ready=announce,
        scale=scale,
        size=size,
        faults=dict(map(_rate, fault or ())),
        seed=seed,
        latency=latency,
    )


def _rate(option: str) -> tuple[str, float]:
    name, _, rate = option.partition("=")
    try:
        return name, float(rate)
    except ValueError:
        raise ValueError(f"--fault takes NAME=RATE, such as hang=0.01, not {option!r}.") from None

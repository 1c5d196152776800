"""`phone-gym probes`."""

from typing import Annotated

import typer
import uvicorn

from phone_gym.cli.common import console
from phone_gym.probes.panels import SITE_VARIABLE
from phone_gym.probes.site import build_site
from phone_gym.simulator.server.hosting import listen, url_of


def probes(
    port: Annotated[int, typer.Option(help="0 takes any free port.")] = 8200,
    host: Annotated[
        str, typer.Option(help="For a phone, this machine's address on its network.")
    ] = "127.0.0.1",
) -> None:
    """Host the perception probes' pages for a real phone."""
    with listen(host, port) as listener:
        url = url_of(listener)
        console().print(f"Serving the probe pages at {url} (Ctrl-C stops it)")
        console().print(f"Point the tasks at them with: export {SITE_VARIABLE}={url}")
        config = uvicorn.Config(build_site(), lifespan="off", ws="none", log_level="warning")
        uvicorn.Server(config).run([listener])

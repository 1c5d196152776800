"""Ray, for the length of a sweep or a training run."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager

from phone_gym.core.extras import require_extra


@contextmanager
def ray_cluster(address: str | None, cpus: int) -> Iterator[None]:
    """Connects to the cluster at `address`, or starts one on loopback with `cpus` slots.

    A program that has called `ray.init` itself keeps its connection.
    """
    require_extra("rllib", "Running on Ray")
    if address is None:
        os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
        # Despite its name, this keeps Ray on loopback on Linux too. It is read at import.
        os.environ.setdefault("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")
    import ray

    if ray.is_initialized():
        yield
        return
    try:
        if address is None:
            # Without a count of TPUs, Ray may ask a cloud's metadata server for one.
            ray.init(
                "local",
                num_cpus=cpus,
                resources={"TPU": 0},
                include_dashboard=False,
                logging_level=logging.WARNING,
            )
        else:
            ray.init(address, logging_level=logging.WARNING)
        yield
    finally:
        ray.shutdown()

import copy
import gc
import importlib
import pickle
import pkgutil
import re

import pytest

import phone_gym.simulator
from phone_gym.core.frozen import Frozen
from phone_gym.core.geometry import Point, Rect
from phone_gym.simulator import Simulator


def test_a_changed_copy_is_hashed_afresh():
    rect = Rect(1, 2, 3, 4)
    places = {rect: "here", Rect(9, 2, 3, 4): "there"}
    assert places[rect._replace(x=9)] == "there"
    with pytest.raises(AttributeError):
        rect.x = 9


def test_it_is_shared_by_copies_and_survives_pickling():
    screen = Simulator().screen()
    assert copy.deepcopy(screen) is screen
    assert pickle.loads(pickle.dumps(screen)) in {screen}


def kinds_of(base):
    return [each for kind in base.__subclasses__() for each in (kind, *kinds_of(kind))]


def test_what_the_collector_skips_holds_no_function():
    """A closure may lead back to its holder, and that cycle would never be freed."""
    for module in pkgutil.walk_packages(phone_gym.simulator.__path__, "phone_gym.simulator."):
        importlib.import_module(module.name)
    skipped = [kind for kind in kinds_of(Frozen) if not kind.__struct_config__.gc]
    assert Point in skipped
    assert not gc.is_tracked(Point(1, 2))
    for kind in skipped:
        assert not re.search("Callable|Any|Hashable", str(kind.__annotations__)), kind

"""What Maps saves."""

from collections.abc import Iterator
from typing import Any

from phone_gym.core.frozen import Frozen
from phone_gym.simulator.apps.maps.places import Place, search


class Saved(Frozen, gc=False):
    place: Place
    pinned: bool = False
    note: str = ""
    guides: tuple[str, ...] = ()


class Store(Frozen, gc=False):
    saved: tuple[Saved, ...]
    guides: tuple[str, ...]

    def facts(self) -> Iterator[str]:
        yield from (f"guide {name!r}" for name in self.guides)
        for each in self.saved:
            details = (f"{k}={v!r}" for k, v in each._asdict().items() if k != "place")
            yield " ".join([f"place {each.place.name!r}", *details])

    def find(self, place: Place) -> Saved | None:
        return next((each for each in self.saved if each.place == place), None)

    def save(self, place: Place, **changes: Any) -> "Store":
        """Pinning a place, noting something or putting it in a guide saves it too."""
        saved = self.saved if self.find(place) else (Saved(place), *self.saved)
        changed = (each._replace(**changes) if each.place == place else each for each in saved)
        return self._replace(saved=tuple(changed))

    def delete(self, place: Place) -> "Store":
        return self._replace(saved=tuple(each for each in self.saved if each.place != place))

    def set_in_guide(self, place: Place, guide: str, is_in: bool) -> "Store":
        others = set((self.find(place) or Saved(place)).guides) - {guide}
        return self.save(place, guides=tuple(sorted(others | {guide} if is_in else others)))

    def add_guide(self, name: str) -> "Store":
        return self._replace(guides=(*self.guides, name))

    def delete_guide(self, name: str) -> "Store":
        """Its places stay saved."""
        saved = (s._replace(guides=tuple(g for g in s.guides if g != name)) for s in self.saved)
        return Store(tuple(saved), tuple(each for each in self.guides if each != name))


SAMPLE_DATA = Store(
    saved=(
        Saved(search("Sample Town Hall")[0], pinned=True),
        Saved(search("Sample Railway Museum")[0], note="Free on Sundays", guides=("Rainy Days",)),
    ),
    guides=("Rainy Days",),
)

"""The base of the small values that screens are made of."""

from typing import TYPE_CHECKING, Any, Self, dataclass_transform

from msgspec import Struct, structs


@dataclass_transform(frozen_default=True)
class Frozen(Struct, frozen=True, cache_hash=True):
    """Five times as quick to make as a named tuple, and hashed only once. It is no sequence.

    A subclass that holds plain data alone says `gc=False`. The caches keep these by the hundred
    thousand, and the garbage collector then need not walk them.
    """

    if TYPE_CHECKING:

        def _replace(self, **changes: Any) -> Self: ...

    else:
        _replace = Struct.__replace__

    def _asdict(self) -> dict[str, Any]:
        return structs.asdict(self)

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self

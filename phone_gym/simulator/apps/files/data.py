"""What Files saves: a tree of folders and files."""

from collections.abc import Iterator
from itertools import count
from typing import Any

from phone_gym.core.frozen import Frozen
from phone_gym.core.text import fold

TOP, DELETED = 0, -1
PLACES = {TOP: "On My iPhone", DELETED: "Recently Deleted"}
UNTITLED = "untitled folder"
_ARCHIVE_BYTES = 166  # for each thing in it


class Item(Frozen, gc=False):
    id: int
    parent: int
    stem: str
    extension: str = ""  # with its dot; a folder has none
    size: int = 0  # in bytes
    deleted_from: int = TOP

    @property
    def name(self) -> str:
        return self.stem + self.extension

    @property
    def is_folder(self) -> bool:
        return not self.extension


def size_label(size: int) -> str:
    if size < 1000:
        return f"{size} bytes"
    return f"{round(size / 1000)} KB" if size < 999_500 else f"{size / 1e6:.1f} MB"


class Store(Frozen, gc=False):
    items: tuple[Item, ...]

    def facts(self) -> Iterator[str]:
        for item in self.items:
            path = [self.name_of(each) for each in self.lineage(item.id)][::-1]
            yield f"folder {path!r}" if item.is_folder else f"file {path!r} of {item.size} bytes"

    def find(self, item_id: int) -> Item:
        return next(item for item in self.items if item.id == item_id)

    def name_of(self, item_id: int) -> str:
        return PLACES.get(item_id) or self.find(item_id).name

    def lineage(self, item_id: int) -> list[int]:
        """From the item up to its place."""
        ids = [item_id]
        while ids[-1] not in PLACES:
            ids.append(self.find(ids[-1]).parent)
        return ids

    def children(self, parent: int) -> list[Item]:
        return sorted((i for i in self.items if i.parent == parent), key=lambda i: fold(i.name))

    def below(self, parent: int) -> list[Item]:
        """All that a folder holds, at any depth. Each folder comes before what is in it."""
        found = self.children(parent)
        for item in found:
            found += self.children(item.id) if item.is_folder else ()
        return found

    def size_of(self, item: Item) -> int:
        return item.size + sum(inner.size for inner in self.below(item.id))

    def free_stem(self, item: Item) -> str:
        """Its own, or with a number if a neighbour has that name."""
        taken = {fold(other.name) for other in self.children(item.parent) if other.id != item.id}
        stems = (f"{item.stem} {number}" if number > 1 else item.stem for number in count(1))
        return next(stem for stem in stems if fold(stem + item.extension) not in taken)

    def add(self, item: Item) -> "Store":
        """It becomes the last of `items`, with an id of its own."""
        item = item._replace(id=max((other.id for other in self.items), default=0) + 1)
        return Store((*self.items, item._replace(stem=self.free_stem(item))))

    def change(self, item_id: int, **changes: Any) -> "Store":
        return Store(tuple(i._replace(**changes) if i.id == item_id else i for i in self.items))

    def move(self, item_id: int, parent: int) -> "Store":
        stem = self.free_stem(self.find(item_id)._replace(parent=parent))
        return self.change(item_id, parent=parent, stem=stem)

    def duplicate(self, item_id: int) -> "Store":
        store, copies = self, dict[int, int]()
        for item in (self.find(item_id), *self.below(item_id)):
            store = store.add(item._replace(parent=copies.get(item.parent, item.parent)))
            copies[item.id] = store.items[-1].id
        return store

    def compress(self, item_id: int) -> "Store":
        item = self.find(item_id)
        size = self.size_of(item) * 9 // 10 + _ARCHIVE_BYTES * (1 + len(self.below(item_id)))
        return self.add(Item(0, item.parent, item.name, ".zip", size))

    def delete(self, item_id: int) -> "Store":
        return self.change(item_id, parent=DELETED, deleted_from=self.find(item_id).parent)

    def recover(self, item_id: int) -> "Store":
        home = self.find(item_id).deleted_from
        still_there = any(item.id == home and item.is_folder for item in self.below(TOP))
        return self.move(item_id, home if still_there else TOP)

    def purge(self, item_id: int) -> "Store":
        gone = {item_id, *(item.id for item in self.below(item_id))}
        return Store(tuple(item for item in self.items if item.id not in gone))


SAMPLE_DATA = Store(
    (
        Item(1, TOP, "Documents"),
        Item(2, TOP, "Downloads"),
        Item(3, 1, "Sample Budget", ".csv", 18_000),
        Item(4, 1, "Sample Lease", ".pdf", 742_000),
        Item(5, 1, "Sample Letter", ".txt", 6_000),
        Item(6, 1, "Sample Slides", ".pdf", 913_000),
        Item(7, 2, "Sample Manual", ".pdf", 586_000),
        Item(8, 2, "Sample Map", ".png", 327_000),
        Item(9, 2, "Sample Menu", ".pdf", 94_000),
        Item(10, 2, "Sample Photo", ".jpg", 861_000),
    )
)

"""What Contacts saves."""

import re
from collections.abc import Iterator

from phone_gym.core.frozen import Frozen
from phone_gym.core.text import fold

# For each kind of entry, the labels that new ones get in turn.
LABELS = {
    "phone": ("mobile", "home", "work", "school", "iPhone", "main", "other"),
    "email": ("home", "work", "school", "other"),
    "url": ("homepage", "home", "work", "other"),
}


class Entry(Frozen, gc=False):
    kind: str
    label: str
    text: str


class Contact(Frozen, gc=False):
    id: int
    first: str = ""
    last: str = ""
    company: str = ""
    entries: tuple[Entry, ...] = ()
    notes: str = ""
    extras: tuple[tuple[str, str], ...] = ()  # from Add Field, such as ("Job title", "Baker")
    blocked: bool = False

    @property
    def name(self) -> str:
        person = f"{self.first} {self.last}".strip()
        return person or self.company or next(iter(self.addresses), "No Name")

    @property
    def addresses(self) -> tuple[str, ...]:
        """Where a message can be sent."""
        return tuple(entry.text for entry in self.entries if entry.kind != "url")

    @property
    def sort_key(self) -> tuple[bool, str]:
        key = fold(f"{self.last} {self.first}") or fold(self.name)
        return not "a" <= key[:1] <= "z", key

    @property
    def letter(self) -> str:
        is_other, key = self.sort_key
        return "#" if is_other else key[0].upper()


class Book(Frozen, gc=False):
    contacts: tuple[Contact, ...]

    def facts(self) -> Iterator[str]:
        for contact in self.contacts:
            details = (f"{k}={v!r}" for k, v in contact._asdict().items() if v and k != "id")
            yield " ".join(["contact", *details])

    def find(self, contact_id: int) -> Contact:
        return next(each for each in self.contacts if each.id == contact_id)

    @property
    def next_id(self) -> int:
        return max((each.id for each in self.contacts), default=0) + 1

    def put(self, contact: Contact) -> "Book":
        by_id = {each.id: each for each in (*self.contacts, contact)}
        return Book(tuple(by_id.values()))

    def delete(self, contact_id: int) -> "Book":
        return Book(tuple(each for each in self.contacts if each.id != contact_id))


def formatted_number(text: str) -> str:
    """A North American number as iOS writes it. Anything else stays as it is."""
    found = re.fullmatch(r"(\d{3})?(\d{3})(\d{4})", re.sub(r"[ ()-]", "", text))
    if found is None:
        return text
    return (f"({found[1]}) " if found[1] else "") + f"{found[2]}-{found[3]}"


def _mobile(number: str) -> Entry:
    return Entry("phone", "mobile", number)


SAMPLE_DATA = Book(
    (
        Contact(
            1,
            "Sam",
            "Sample",
            "Example Works",
            (_mobile("555-0101"), Entry("email", "work", "sam@example.com")),
            extras=(("Job title", "Designer"),),
        ),
        Contact(2, "Erin", "Example", entries=(_mobile("555-0102"),)),
        Contact(3, "Pat", "Placeholder", entries=(_mobile("555-0103"),), notes="Next door"),
        Contact(4, "Dana", "Demo", entries=(Entry("email", "home", "dana@example.com"),)),
        Contact(5, "Lee", "Sample", entries=(_mobile("555-0104"),)),
    )
)

"""What Messages saves."""

import re
from collections.abc import Iterator
from typing import Any

from phone_gym.core.frozen import Frozen
from phone_gym.core.text import fold
from phone_gym.simulator.apps.contacts.data import Book, formatted_number

Addresses = tuple[str, ...]  # sorted; they identify a conversation

_ADDRESS = re.compile(r"\+?[\d() -]{3,20}|[^\s@,]{1,64}@[^\s@,]{1,64}")


class Message(Frozen, gc=False):
    text: str
    minute: int  # of the day
    incoming: bool = False

    @property
    def time(self) -> str:
        hour, minute = divmod(self.minute % (24 * 60), 60)
        return f"{hour % 12 or 12}:{minute:02}\u202f{'AM' if hour < 12 else 'PM'}"


class Conversation(Frozen, gc=False):
    addresses: Addresses
    messages: tuple[Message, ...] = ()
    unread: bool = False
    muted: bool = False


class Inbox(Frozen, gc=False):
    conversations: tuple[Conversation, ...]  # the latest first
    people: tuple[tuple[str, str], ...] = ()  # an address and a name, from Contacts

    def facts(self) -> Iterator[str]:
        """Whether a conversation has been read is left out: merely looking changes it."""
        for conversation in self.conversations:
            others = ", ".join(conversation.addresses)
            yield f"conversation with {others}" + " muted" * conversation.muted
            for each in conversation.messages:
                yield f"message {'from' if each.incoming else 'to'} {others}: {each.text!r}"

    def knowing(self, book: Book) -> "Inbox":
        people = ((address, each.name) for each in book.contacts for address in each.addresses)
        return self._replace(people=tuple(people))

    def title(self, addresses: Addresses) -> str:
        names = {fold(address): name for address, name in reversed(self.people)}
        return " & ".join(names.get(fold(address), address) for address in addresses)

    def address_for(self, typed: str) -> str | None:
        """For a contact's whole name, a number or an email address."""
        for address, name in self.people:
            if fold(typed) in (fold(name), fold(address)):
                return address
        return formatted_number(typed) if _ADDRESS.fullmatch(typed) else None

    def find(self, addresses: Addresses) -> Conversation:
        found = (each for each in self.conversations if each.addresses == addresses)
        return next(found, Conversation(addresses))

    def change(self, addresses: Addresses, **changes: Any) -> "Inbox":
        changed = (
            c._replace(**changes) if c.addresses == addresses else c for c in self.conversations
        )
        return self._replace(conversations=tuple(each for each in changed if each.messages))

    def send(self, addresses: Addresses, message: Message) -> "Inbox":
        earlier = self.find(addresses)
        latest = earlier._replace(messages=(*earlier.messages, message), unread=False)
        others = (each for each in self.conversations if each.addresses != addresses)
        return self._replace(conversations=(latest, *others))


def _sample(address: str, minute: int, *texts: str, unread: bool = False) -> Conversation:
    """The two sides take turns, and the other has the last word."""
    messages = (
        Message(text, minute + n, incoming=(len(texts) - n) % 2 == 1)
        for n, text in enumerate(texts)
    )
    return Conversation((address,), tuple(messages), unread)


SAMPLE_DATA = Inbox(
    (
        _sample(
            "555-0101",
            560,
            "Are you free on Friday?",
            "Yes, after two",
            "Shall we have a picnic?",
            unread=True,
        ),
        _sample("555-0102", 530, "Did you get home all right?", "Yes, but I left my umbrella"),
        _sample("555-0103", 495, "Your parcel is on my porch", unread=True),
        _sample("555-0104", 450, "When do we start?", "The rehearsal is at six"),
    )
)

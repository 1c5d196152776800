"""A phone between episodes: getting it ready, retrying, and paying back what is owed."""

import atexit
import logging
import time
from collections.abc import Callable
from typing import TypeVar

from phone_gym.core.device import Device
from phone_gym.core.errors import ActionError, DeviceError, UnexpectedScreenError
from phone_gym.core.screen import Screen
from phone_gym.core.text import quote
from phone_gym.tasks.episode import Episode, read_views
from phone_gym.tasks.guard import Guard
from phone_gym.tasks.ledger import Journal, Ledger
from phone_gym.tasks.scanning import Reading
from phone_gym.tasks.task import Instance
from phone_gym.tasks.teardown import tear_down
from phone_gym.tasks.witness import Witness

Seen = TypeVar("Seen")

_logger = logging.getLogger("phone_gym")
_MAX_DRAWS = 20
# A screen that a task does not expect is rarely cured by waiting.
_TRIES_ON_UNEXPECTED_SCREENS = 3
_LONGEST_PAUSE = 5.0


class Stage:
    """`disposable` says that `prepare` gives a new phone, so that nothing needs putting back."""

    def __init__(self, phone: Device, guard: bool, disposable: bool, reset_timeout: float) -> None:
        self.phone = phone
        self.agents_device = phone  # the phone behind the guard
        self._guard = guard
        self._disposable = disposable
        self._reset_timeout = reset_timeout
        self._owed: Ledger | None = None
        self._journal: Journal | None = None
        self._new_phone: dict[str, tuple[object, dict[str, Reading]]] = {}  # by task

    def start(
        self, draw: Callable[[], Instance], look: Callable[[Device, Screen], Seen]
    ) -> tuple[Episode, Seen]:
        """Sets an episode up and takes the first `look` at it, retrying both until time is up."""
        instance = draw()
        deadline = time.monotonic() + self._reset_timeout
        pause, surprises = 0.1, 0
        while True:
            try:
                episode, screen = self._start(instance, draw)
                return episode, look(self.agents_device, screen)
            except ActionError as error:
                failure: DeviceError = UnexpectedScreenError(str(error))
            except DeviceError as error:
                failure = error
            surprises += isinstance(failure, UnexpectedScreenError)
            remaining = deadline - time.monotonic()
            if remaining <= 0 or surprises == _TRIES_ON_UNEXPECTED_SCREENS:
                cause = f"{self.phone.name} could not be prepared for {instance.task.id}: {failure}"
                raise type(failure)(cause) from failure
            if not isinstance(failure, UnexpectedScreenError):
                time.sleep(min(pause, remaining))
                pause = min(2 * pause, _LONGEST_PAUSE)

    def finish(self, episode: Episode | None = None) -> list[str]:
        """Tears down, and says what was left. What it cannot do stays owed."""
        try:
            return self._pay_back(episode)
        except (ActionError, DeviceError) as error:
            note = f"teardown did not finish, and the next reset will try again: {error}"
            _logger.warning("%s: %s", self.phone.name, note)
            return [note]

    def close(self) -> None:
        atexit.unregister(self.close)
        try:
            if self._owed is not None:
                self.phone.prepare()
                self.finish()
        except DeviceError as error:
            _logger.warning("%s: teardown is still owed: %s", self.phone.name, error)
        finally:
            if self._journal:
                # Whoever leases the phone next takes it over from the journal.
                self._owed = self._journal = None
            self.phone.close()

    def _start(self, instance: Instance, draw: Callable[[], Instance]) -> tuple[Episode, Screen]:
        self.phone.prepare()
        if self.phone.name != "sim" and self._journal is None:
            journal = Journal(self.phone.name)
            self._owed, self._journal = journal.read(), journal
            atexit.register(self.close)
        try:
            self._pay_back(None)
        except UnexpectedScreenError as error:
            way_out = f" Tidy up by hand, and delete {self._journal.path}." if self._journal else ""
            raise UnexpectedScreenError(
                f"the last teardown is unfinished: {error}{way_out}"
            ) from error

        episode = self._surveyed(instance, draw)
        device = self.phone
        if self._disposable and not self._guard:
            return episode, episode.begin(device)
        ledger = episode.ledger()
        if not self._disposable:
            self._owed = ledger
            if self._journal:
                self._journal.write(ledger)
        device = Witness(device, ledger, self._journal)
        screen = episode.begin(device)
        script = episode.instance.script
        self.agents_device = Guard(device, script, ledger, screen) if self._guard else device
        return episode, screen

    def _surveyed(self, instance: Instance, draw: Callable[[], Instance]) -> Episode:
        for _ in range(_MAX_DRAWS):
            episode = Episode(instance, self._survey(instance))
            clash = episode.clash()
            if clash is None:
                return episode
            instance = draw()
        raise UnexpectedScreenError(
            f"the phone has items with the names that setup uses, such as {quote(clash or '')}."
        )

    def _survey(self, instance: Instance) -> dict[str, Reading]:
        if not self._disposable:
            return read_views(instance, self.phone)
        # Every new phone reads the same.
        views = tuple(instance.script.views.items())
        if self._new_phone.get(instance.task.id, (None,))[0] != views:
            self._new_phone[instance.task.id] = views, read_views(instance, self.phone)
            self.phone.prepare()
        return self._new_phone[instance.task.id][1]

    def _pay_back(self, episode: Episode | None) -> list[str]:
        if self._owed is None:
            return []
        if self._journal and self._journal.read() is None:
            left = []  # the owner has tidied up, and deleted the journal
        else:
            left = tear_down(self._owed, self.phone, episode.at_end if episode else None)
        for line in left:
            _logger.warning("%s: %s: %s", self.phone.name, self._owed.task, line)
        self._owed = None
        if self._journal:
            self._journal.clear()
        return left

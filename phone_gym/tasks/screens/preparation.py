"""A phone between episodes: getting it ready, retrying, and tearing down."""

import atexit
import logging
import time
from collections.abc import Callable, Iterable
from typing import Literal, TypeVar

from phone_gym.core.device import Device
from phone_gym.core.errors import ActionError, DeviceError, TypingError, UnexpectedScreenError
from phone_gym.core.screen import Screen
from phone_gym.core.text import fold
from phone_gym.core.wrapping import identity_of
from phone_gym.simulator.contents import StateContents, StateDevice
from phone_gym.simulator.persona import Persona
from phone_gym.tasks.episode import Episode
from phone_gym.tasks.format.templates import texts_in
from phone_gym.tasks.format.views import View
from phone_gym.tasks.given import write_given
from phone_gym.tasks.labels import labels_of, with_labels
from phone_gym.tasks.playing.overlays import SystemAlertError
from phone_gym.tasks.playing.touches import LostTouchError
from phone_gym.tasks.screens.activity import Activity
from phone_gym.tasks.screens.app_rules import require_free_stopwatch
from phone_gym.tasks.screens.guard import Guard
from phone_gym.tasks.screens.journal import Journal, JournalEntry, JournalError
from phone_gym.tasks.screens.late_renaming import LateRenaming
from phone_gym.tasks.screens.late_saves import LateSaves
from phone_gym.tasks.screens.survey import Draw, Survey
from phone_gym.tasks.screens.teardown import tear_down
from phone_gym.tasks.screens.views import ViewReader
from phone_gym.tasks.task import Task

Judge = Literal["state", "screens"]
Seen = TypeVar("Seen")

_logger = logging.getLogger("phone_gym")
# A screen that a task does not expect is rarely cured by waiting.
_TRIES_ON_UNEXPECTED_SCREENS = 3
_MOST_CAUSES = 12  # of failure that each start the clock again
_LONGEST_PAUSE = 5.0


class UnfinishedTeardownError(UnexpectedScreenError):
    """An earlier episode's teardown does not fit the phone's screens, and no other can begin."""


class Preparation:
    """`state` is the phone again, if its records can be reached without its screens."""

    def __init__(
        self,
        phone: Device,
        state: StateDevice | None,
        judge: Judge,
        guard: bool,
        has_journal: bool,
        reset_timeout: float,
    ) -> None:
        self.phone = phone
        self.state = state
        self.judge = judge
        self.agents_device = phone  # the phone behind the guard
        self.typed: set[str] = set()  # in this episode, if it was set up through the screens
        self.has_guard = guard
        self._has_journal = has_journal
        self._is_disposable = state is not None and not state.keeps_data
        self._uses_screens = judge == "screens" or guard or not self._is_disposable
        self._reset_timeout = reset_timeout
        self.teardown_failure: DeviceError | None = None  # why the last `finish` did not
        self._pending: JournalEntry | None = None  # what teardown has still to do
        self._inherited: JournalEntry | None = None  # from an earlier run's journal
        self._borrowed: JournalEntry | None = None  # in this episode
        self._activity: Activity | None = None  # of the pending episode, if it ran in this process
        self._borrowing: Activity | None = None
        self._unwritten: StateContents | None = None  # from before `given` was written there
        self._journal: Journal | None = None
        self.survey = Survey(phone, state, self._uses_screens, is_judged_by_state=judge == "state")

    def start(
        self,
        task: Task,
        draw: Draw,
        look: Callable[[Episode, Screen], Seen],
        personas: Callable[[], Iterable[Persona]] | None = None,
    ) -> Seen:
        """Sets an episode up and takes the first `look` at it, retrying both until time is up.

        A phone that is new for each episode is that of the first of `personas` that fits.
        """
        self.survey.drawn = None
        causes: set[str] = set()
        deadline, pause, surprises, is_waiting = 0.0, 0.1, 0, False
        while True:
            try:
                return look(*self._start(task, draw, personas))
            except (ActionError, DeviceError) as error:
                failure = _of_device(error)
            # A long setup meets more passing faults, and can itself outlast the timeout.
            if str(failure) not in causes and len(causes) < _MOST_CAUSES:
                causes.add(str(failure))
                deadline, pause = time.monotonic() + self._reset_timeout, 0.1
            is_surprise = _is_surprise(failure)
            surprises += is_surprise
            remaining = deadline - time.monotonic()
            is_hopeless = surprises == _TRIES_ON_UNEXPECTED_SCREENS or type(failure) is JournalError
            if remaining <= 0 or is_hopeless:
                cause = f"{self.phone.name} could not be prepared for {task.id}: {failure}"
                raise type(failure)(cause) from failure
            if not is_surprise:
                if not is_waiting:
                    _logger.warning("%s: trying again: %s", self.phone.name, failure)
                time.sleep(min(pause, remaining))
                pause, is_waiting = min(2 * pause, _LONGEST_PAUSE), True

    def borrow(self, name: str, views: dict[str, View], apps: tuple[str, ...]) -> ViewReader:
        """Gives a reader by which the settings in `views` can be changed for an episode."""
        reader = ViewReader(self.phone, apps)
        before = {each: reader.read(each, view) for each, view in views.items()}
        entry = JournalEntry(
            format=2, task=name, apps=apps, views=views, before=before, typed=set(), teardown=()
        )
        self._note_borrowed(entry)
        reader.device = self._borrowing = Activity(self.phone, entry, self._keep)
        self._borrowing.see(reader.screen)
        return reader

    def give_back(self) -> None:
        """Restores what was borrowed. It quits the apps first, so that no draft gets saved."""
        if self._borrowed is None:
            return
        reader = ViewReader(self.phone, self._borrowed.apps)
        if left := tear_down(self._borrowed, reader, self._keep):
            raise UnexpectedScreenError(f"A setting could not be restored: {left[0]}.")
        self._note_borrowed(None)

    def finish(self, episode: Episode | None = None) -> list[str]:
        """Tears down, and says what was left. What it cannot do stays pending."""
        self.teardown_failure = None
        if self._pending is None:
            return []
        for _ in range(_TRIES_ON_UNEXPECTED_SCREENS):
            try:
                pending = self._pending
                self._open_journal()
                return self._tear_down(episode if self._pending is pending else None)
            except (ActionError, DeviceError) as error:
                failure, episode = error, None  # its readings no longer hold
            if type(failure) not in (UnexpectedScreenError, LostTouchError):
                break
        self.teardown_failure = _of_device(failure)
        note = f"teardown did not finish, and the next reset will try again: {failure}"
        _logger.warning("%s: %s", self.phone.name, note)
        return [note]

    def give_up_removal(self) -> list[str] | None:
        """Forgets a teardown that has just failed, and gives the names of the items that stay.

        None if it must be kept: it may yet work, has a setting to restore, or is an earlier run's.
        """
        entry, failure = self._pending, self.teardown_failure
        if entry is None or failure is None or not _is_surprise(failure):
            return None
        if entry.changed or entry.restoring or entry.borrowed or entry is self._inherited:
            return None
        self._forget_teardown()
        return [item.texts[0] for item in entry.made if item.texts]

    def close(self) -> None:
        atexit.unregister(self.close)
        try:
            if self._pending is not None:
                self.phone.prepare()
                self.finish()
        except DeviceError as error:
            _logger.warning("%s: teardown is still pending: %s", self.phone.name, error)
        finally:
            if self._journal:
                # Whoever leases the phone next takes it over from the journal.
                self._pending = self._journal = self._activity = self._borrowing = None
            self.phone.close()

    def _note_borrowed(self, borrowed: JournalEntry | None) -> None:
        self._borrowed = borrowed
        if self._pending is not None:
            self._pending.borrowed = borrowed
            self._keep()

    def _keep(self) -> None:
        if self._journal and self._pending:
            self._journal.write(self._pending)

    def _open_journal(self) -> None:
        """Takes up the pending teardown of the phone that answers now, which may be another one."""
        if not self._has_journal:
            return
        journal = Journal(self.phone.name, identity_of(self.phone))
        if self._journal and self._journal.path.name == journal.path.name:
            return
        for path in journal.of_other_phones():
            _logger.warning(
                "%s: %s is for another phone or runner that answered here. If this is that"
                " phone, rename the file to %s before the next run.",
                *(self.phone.name, path, journal.path.name),
            )
        self._pending = self._inherited = journal.read()
        self._journal = journal
        self._activity = self._borrowing = None
        atexit.unregister(self.close)
        atexit.register(self.close)

    def _start(
        self, task: Task, draw: Draw, personas: Callable[[], Iterable[Persona]] | None
    ) -> tuple[Episode, Screen]:
        if self.state and task.live_sites:
            site = task.live_sites[0]
            raise UnexpectedScreenError(
                f"it needs the live site {site}, which the simulator lacks."
            )
        self._borrowed = None
        self.phone.prepare()
        self._open_journal()
        try:
            self._tear_down(None)
        except UnexpectedScreenError as error:
            if not _is_surprise(error):
                raise
            way_out = f" Tidy up by hand, and delete {self._journal.path}." if self._journal else ""
            raise UnfinishedTeardownError(
                f"the last teardown is unfinished: {error}{way_out}"
            ) from error

        episode, before = self.survey.episode(task, draw, personas)
        device, script = self.phone, episode.instance.script
        require_free_stopwatch(script, before)
        if self.state and script.given:
            self._unwritten = None if self._is_disposable else self.state.contents()
            write_given(episode.instance, self.state)
        reader = episode.comparison.reader
        if script.given:
            reader.forget()
        if not self._uses_screens:
            screen = episode.begin(device, before)
            self.agents_device = episode.watch_drafts(device, screen, self.phone)
            return episode, screen
        self.typed = {fold(text) for text, _ in texts_in(tuple(script.given.values()))}
        entry = JournalEntry(
            format=2,
            task=task.id,
            apps=task.apps,
            views=script.views,
            before=before,
            typed=self.typed,
            teardown=script.teardown,
            labels=labels_of(self.phone),
        )
        self.typed = entry.typed
        if not self._is_disposable:
            self._pending = entry
            self._keep()
        device = activity = self._activity = Activity(device, entry, self._keep)
        if reader.last_seen:
            activity.see(reader.last_seen)
        episode.comparison.activity = activity
        episode.comparison.is_guarded = self.has_guard and "delete" not in script.allow.risks
        screen = episode.begin(device, before)
        activity.hand_over(episode.comparison.start)
        device = episode.watch_drafts(device, screen, self.phone)
        if not self._is_disposable:
            device = episode.watch(device, screen)
        if self.has_guard:
            device = LateRenaming(Guard(device, script, activity, screen), activity)
            device = LateSaves(device, activity.trace, screen)
        self.agents_device = device
        return episode, screen

    def _tear_down(self, episode: Episode | None) -> list[str]:
        if self._pending is None:
            return []
        left: list[str]
        if self.state and self._unwritten:
            self.state.write(self._unwritten)
            self._unwritten, left = None, []
        elif self._journal and self._journal.read() is None:
            left = []  # the owner has tidied up, and deleted the journal
        else:
            for activity in filter(None, (self._borrowing, self._activity)):
                activity.stop()
            self._activity = self._borrowing = None
            phone = with_labels(self.phone, self._pending.labels)
            reader = episode.comparison.reader if episode else ViewReader(phone, self._pending.apps)
            at_end = episode.comparison.readings_at_end if episode else {}
            left = tear_down(self._pending, reader, self._keep, at_end)
        for line in left:
            _logger.warning("%s: %s: %s", self.phone.name, self._pending.task, line)
        self._forget_teardown()
        return left

    def _forget_teardown(self) -> None:
        self._pending = self._activity = self._borrowing = None
        if self._journal:
            self._journal.clear()


def _of_device(error: ActionError | DeviceError) -> DeviceError:
    """A step of a task's own that cannot be done has met a screen that it does not expect."""
    if isinstance(error, DeviceError):
        return error
    failure = UnexpectedScreenError(str(error))
    failure.__cause__ = error
    return failure


def _is_surprise(failure: DeviceError) -> bool:
    """An alert may yet be answered, and dropped keys or touches may go in the next time."""
    may_pass = isinstance(failure, SystemAlertError | LostTouchError)
    may_pass |= isinstance(failure.__cause__, TypingError)
    return isinstance(failure, UnexpectedScreenError) and not may_pass

"""Reads a phone before an episode, and draws one whose names the owner does not use."""

from collections.abc import Callable, Iterable

from phone_gym.core.device import Device
from phone_gym.core.errors import UnexpectedScreenError
from phone_gym.core.schemas import Contents
from phone_gym.core.text import quote
from phone_gym.simulator.contents import StateDevice
from phone_gym.simulator.persona import Persona
from phone_gym.tasks.days import DatedContents
from phone_gym.tasks.episode import Episode
from phone_gym.tasks.format.queries import NoFitError
from phone_gym.tasks.format.views import View
from phone_gym.tasks.given import namesake_on, with_given_as_setup
from phone_gym.tasks.screens.clashes import find_clash
from phone_gym.tasks.screens.contents import ScreenContents, read_views
from phone_gym.tasks.screens.dates import read_today, with_dates
from phone_gym.tasks.screens.folders import is_folder
from phone_gym.tasks.screens.rows import Readings
from phone_gym.tasks.screens.views import ViewReader
from phone_gym.tasks.task import Instance, Task

Draw = Callable[[Contents | None], Instance]

_MAX_DRAWS = 20


class _ClashError(UnexpectedScreenError):
    """The names that a task draws are all taken."""


class Survey:
    def __init__(
        self, phone: Device, state: StateDevice | None, uses_screens: bool, is_judged_by_state: bool
    ) -> None:
        self.drawn: Instance | None = None  # for this reset
        self._phone, self._state = phone, state
        self._uses_screens, self._is_judged_by_state = uses_screens, is_judged_by_state
        self._is_disposable = state is not None and not state.keeps_data
        self._readings: dict[Task, tuple[dict[str, View], Readings]] = {}  # of a new phone

    def episode(
        self, task: Task, draw: Draw, personas: Callable[[], Iterable[Persona]] | None
    ) -> tuple[Episode, Readings]:
        """With the views as they are before its setup."""
        if personas and self._is_disposable:
            return self._on_a_persona(task, draw, personas())
        return self._unclashing(task, draw)

    def _on_a_persona(
        self, task: Task, draw: Draw, personas: Iterable[Persona]
    ) -> tuple[Episode, Readings]:
        assert self._state is not None
        for persona in personas:
            self._state.populate(persona)
            try:
                return self._unclashing(task, draw, persona)
            except (NoFitError, _ClashError) as error:
                failure, self.drawn = error, None
        raise failure

    def _unclashing(
        self, task: Task, draw: Draw, persona: Persona | None = None
    ) -> tuple[Episode, Readings]:
        """Draws again while the episode would give its items the names of the owner's."""
        reader = ViewReader(self._phone, task.apps)
        surveyed: dict[str, View] = {}
        before: Readings = {}
        contents = DatedContents(self._state.contents(), None) if self._state else None
        if contents is None and task.picks_records:
            surveyed, before = (
                task.script.views,
                self._read(task, task.script.views, reader, None),
            )
            today = read_today(surveyed, reader)
            shown = ScreenContents(task, with_dates(before, surveyed, today), {})
            contents = DatedContents(shown, today)
        # A reset that is tried again plays the same episode.
        instance = self.drawn = self.drawn or draw(contents)
        second_best = None
        for _ in range(_MAX_DRAWS):
            if self._uses_screens and task.records.can_put:
                instance = with_given_as_setup(instance)
            episode = Episode(instance, self._state if self._is_judged_by_state else None, reader)
            script, episode.drawn_from = instance.script, contents
            views = script.views if self._uses_screens else episode.comparison.views
            if views != surveyed:
                surveyed, before = views, self._read(task, views, reader, persona)
            clash = find_clash(script.setup, views, before) if before else None
            clash = clash or (
                namesake_on(contents, instance) if contents and script.given else None
            )
            if clash is None:
                # A twin cannot be removed, and nor then can the list that setup made for it.
                # To choose what the owner has chosen is to change the owner's item.
                chooses = any(view.named_by == "choosing" for view in views.values())
                # An app refuses a second folder of one name.
                rows = ((views[name], row) for name in before for row in before[name])
                has_folders = any(is_folder(view, row, views) for view, row in rows)
                # A card is opened by its name, so one of two cannot be read in full.
                has_cards = any(view.inside for view in views.values())
                # A text replacement takes the place of its twin, so the guard would not save it.
                replaces = any(each.collection == "text_replacements" for each in script.changes)
                minds_twins = script.setup or chooses or has_folders or has_cards or replaces
                is_harmless = self._is_disposable or not minds_twins
                if is_harmless or not find_clash(script.solution, views, before):
                    return episode, before
                second_best = second_best or (episode, before)
            instance = draw(contents)
        if second_best:
            return second_best
        raise _ClashError(
            f"the phone has items with the names that setup uses, such as {quote(clash or '')}."
        )

    def _read(
        self, task: Task, views: dict[str, View], reader: ViewReader, persona: Persona | None
    ) -> Readings:
        if not self._is_disposable:
            if views:
                reader.quit_apps()
            return read_views(task, views, reader)
        if self._state and persona:
            readings = read_views(task, views, reader)
            self._state.populate(persona)
            reader.forget()
            return readings
        # Every other new phone reads the same.
        if task not in self._readings or self._readings[task][0] != views:
            self._readings[task] = views, read_views(task, views, reader)
            self._phone.prepare()
            reader.forget()
        return self._readings[task][1]

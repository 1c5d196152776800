"""The World Clock and Stopwatch tabs, and the choice among all four."""

from functools import lru_cache
from itertools import groupby, pairwise

from phone_gym.core.text import fold
from phone_gym.drawing.style import GREEN, ORANGE, RED, WHITE, Color
from phone_gym.simulator.apps.clock.alarms import alarms_page
from phone_gym.simulator.apps.clock.cities import CITIES, HOME_OFFSET
from phone_gym.simulator.apps.clock.common import CANCEL, Clock, deleting, doing, list_page, tabs
from phone_gym.simulator.apps.clock.data import Store, Watch, time_of_day
from phone_gym.simulator.apps.clock.rows import ButtonPair, CityRow, LapRow, Readout, Round
from phone_gym.simulator.apps.clock.timers import timers_page
from phone_gym.simulator.kit import Cell, Page, Section, Values, present
from phone_gym.simulator.kit.night import NightPage


def open_tab(store: Store, form: Values) -> Page:
    """The app reopens on the tab where it was left."""
    return _TABS[store.tab](store, form)


def world_clock_page(store: Store, form: Values) -> Page:
    minutes, editing = int(store.now // 60) % (24 * 60), bool(form.get("editing"))
    rows = [_city_row(city, minutes, editing) for city in store.cities]
    section = Section(rows, footer="" if rows else "No World Clocks")
    return list_page("World Clock", form, [section], bool(rows), present(city_sheet))


@lru_cache(maxsize=512)
def _city_row(city: str, minutes: int, editing: bool) -> CityRow:
    ahead = round((CITIES[city][1] - HOME_OFFSET) * 60)
    day = ("Yesterday", "Today", "Tomorrow")[(minutes + ahead) // (24 * 60) + 1]
    hours, rest = divmod(abs(ahead), 60)
    amount = f"{hours}:{rest:02}" if rest else f"{hours}HR{'S' * (hours != 1)}"
    offset, time = f"{day}, {'-' if ahead < 0 else '+'}{amount}", time_of_day(minutes + ahead)
    label = f"{city}, {offset}, {''.join(time)}"
    return CityRow(label, deleting(_remove_city, city), editing, city, offset, time)


def city_sheet(store: Store, form: Values) -> Page:
    return NightPage(
        "Choose a City", _found(fold(form.get("search"))), "plain", leading=CANCEL, search=True
    )


@lru_cache(maxsize=64)
def _found(query: str) -> list[Section]:
    names = {f"{city}, {country}": city for city, (country, _) in CITIES.items()}
    rows = [
        Cell(name, doing(_add_city, city), checked=False)
        for name, city in names.items()
        if f" {query}" in f" {fold(name)}"
    ]
    if query:
        return [Section(rows, footer="" if rows else "No Results")]
    return [Section([*group], letter) for letter, group in groupby(rows, lambda row: row.title[0])]


def _add_city(app: Clock, city: str) -> None:
    app.data = app.data._replace(cities=tuple(dict.fromkeys((*app.data.cities, city))))
    app.dismiss()
    app.enter(editing=None)


def _remove_city(app: Clock, city: str) -> None:
    app.data = app.data._replace(cities=tuple(each for each in app.data.cities if each != city))


def stopwatch_page(store: Store, form: Values) -> Page:
    elapsed = store.stopwatch.elapsed(store.now)
    if store.stopwatch.is_running:
        buttons = ButtonPair(Round("Lap", WHITE, _lap), Round("Stop", RED, _start_or_stop))
    else:
        left = Round("Reset", WHITE, _reset) if store.laps else Round("Lap", WHITE, None)
        buttons = ButtonPair(left, Round("Start", GREEN, _start_or_stop))
    times = [end - start for start, end in pairwise((*store.laps, elapsed))]
    finished = times[:-1]
    colors: dict[int, Color | str] = {}
    if len(set(finished)) > 1:
        colors = {finished.index(min(finished)): GREEN, finished.index(max(finished)): RED}
    laps = [
        LapRow(f"Lap {index + 1}", _reading(time), colors.get(index, "label"))
        for index, time in enumerate(times)
    ]
    sections = [Section([Readout(_reading(elapsed)), buttons], card=False), Section(laps[::-1])]
    return NightPage("", sections, "plain", tint=ORANGE, tabs=tabs("Stopwatch"))


def _reading(seconds: float) -> str:
    minutes, hundredths = divmod(round(seconds * 100), 6000)
    hours = f"{minutes // 60}:" if minutes >= 60 else ""
    return f"{hours}{minutes % 60:02}:{hundredths // 100:02}.{hundredths % 100:02}"


def _start_or_stop(app: Clock) -> None:
    store = app.data
    app.data = store._replace(stopwatch=store.stopwatch.toggled(app.now), laps=store.laps or (0,))


def _lap(app: Clock) -> None:
    app.data = app.data._replace(laps=(*app.data.laps, app.data.stopwatch.elapsed(app.now)))


def _reset(app: Clock) -> None:
    app.data = app.data._replace(stopwatch=Watch(), laps=())


_TABS = {
    "World Clock": world_clock_page,
    "Alarms": alarms_page,
    "Stopwatch": stopwatch_page,
    "Timers": timers_page,
}

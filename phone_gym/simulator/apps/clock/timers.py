"""The Timers tab. Its wheels are on the page until a timer is set, and then in a sheet."""

import math
from functools import lru_cache

from phone_gym.drawing.style import GREEN, ORANGE, WHITE
from phone_gym.simulator.apps.clock.common import (
    CANCEL,
    Clock,
    deleting,
    doing,
    list_page,
    sound_page,
    turning,
)
from phone_gym.simulator.apps.clock.data import SOUNDS, Preset, Store, Timer
from phone_gym.simulator.apps.clock.rows import (
    ButtonPair,
    Countdown,
    Dial,
    LabelRow,
    Round,
    TimerRow,
    number_wheel,
)
from phone_gym.simulator.kit import BarButton, Cell, Page, Section, Values, present, push
from phone_gym.simulator.kit.night import NightPage

_WHEELS = {
    "hours": tuple(f"{count} hour{'s' * (count != 1)}" for count in range(24)),
    "minutes": tuple(f"{count} min" for count in range(60)),
    "seconds": tuple(f"{count} sec" for count in range(60)),
}


def timers_page(store: Store, form: Values) -> Page:
    editing = bool(form.get("editing"))
    if store.timers:
        timers = (_timer_row(timer, store.now, editing) for timer in store.timers)
        rows = [row for timer in timers for row in (Countdown(timer.digits), timer)]
        sections = [Section(rows, card=False)]
    else:
        start = Round("Start", GREEN, _start if _preset(form).seconds else None)
        buttons = ButtonPair(Round("Cancel", WHITE, None), start)
        sections = [Section([_dial(*_dialled(form)), buttons], card=False), _options(form)]
    if recents := [_recent_row(preset, editing) for preset in store.recents]:
        sections.append(Section(recents, "Recents", header_color="label", card=False))
    add = present(timer_sheet) if store.timers else None
    return list_page("Timers", form, sections, bool(store.timers or recents), add, "collection")


def timer_sheet(store: Store, form: Values) -> Page:
    start = BarButton("Start", "play", _start, True, bool(_preset(form).seconds))
    sections = [Section([_dial(*_dialled(form))], card=False), _options(form)]
    return NightPage("Timer", sections, tint=ORANGE, leading=CANCEL, trailing=(start,))


def _dialled(form: Values) -> tuple[int, int, int]:
    return form.get("hours", 0), form.get("minutes", 15), form.get("seconds", 0)


def _preset(form: Values) -> Preset:
    hours, minutes, seconds = _dialled(form)
    length = hours * 3600 + minutes * 60 + seconds
    return Preset(length, form.get("label").strip(), form.get("sound", SOUNDS[0]))


@lru_cache(maxsize=256)
def _dial(*counts: int) -> Dial:
    wheels = tuple(
        number_wheel(rows, count, turning(key))
        for (key, rows), count in zip(_WHEELS.items(), counts, strict=True)
    )
    return Dial(wheels, tuple(wheel.rows[wheel.selected].split()[1] for wheel in wheels))


def _options(form: Values) -> Section:
    title = "When Timer Ends"
    return Section([LabelRow("Timer"), Cell(title, push(sound_page, title), _preset(form).sound)])


def _digits(seconds: int) -> str:
    hours, minutes = divmod(seconds // 60, 60)
    return (f"{hours}:" if hours else "") + f"{minutes:02}:{seconds % 60:02}"


def _timer_row(timer: Timer, now: float, editing: bool) -> TimerRow:
    is_running = timer.watch.is_running
    label, symbol = ("Pause", "pause") if is_running else ("Resume", "play")
    button = Round(label, ORANGE, doing(_toggle, timer.id), symbol)
    digits, delete = _digits(math.ceil(timer.left(now))), deleting(_cancel, timer.id)
    caption = timer.preset.caption
    return TimerRow(timer.caption, delete, editing, digits, caption, is_running, button)


def _recent_row(preset: Preset, editing: bool) -> TimerRow:
    button = Round("Start", GREEN, doing(_run, preset), "play")
    digits, delete = _digits(preset.seconds), deleting(_forget, preset)
    return TimerRow(preset.caption, delete, editing, digits, preset.caption, False, button)


def _start(app: Clock) -> None:
    preset = _preset(app.form)
    app.dismiss()
    app.enter(label=None)
    _run(app, preset)


def _run(app: Clock, preset: Preset) -> None:
    app.data = app.data.with_timer(preset, app.now)
    app.focus("")
    app.scroll_to(0)


def _toggle(app: Clock, timer_id: int) -> None:
    timers = (
        timer._replace(watch=timer.watch.toggled(app.now)) if timer.id == timer_id else timer
        for timer in app.data.timers
    )
    app.data = app.data._replace(timers=tuple(timers))


def _cancel(app: Clock, timer_id: int) -> None:
    app.data = app.data._replace(timers=tuple(t for t in app.data.timers if t.id != timer_id))


def _forget(app: Clock, preset: Preset) -> None:
    app.data = app.data._replace(recents=tuple(p for p in app.data.recents if p != preset))

"""The Alarms tab and its sheet. Nothing is saved before Save."""

from functools import lru_cache

from phone_gym.drawing.style import ORANGE
from phone_gym.simulator.apps.clock.common import (
    CANCEL,
    Clock,
    deleting,
    doing,
    list_page,
    sound_page,
    turning,
)
from phone_gym.simulator.apps.clock.data import DAYS, Alarm, Store, repeat_text, time_of_day
from phone_gym.simulator.apps.clock.rows import AlarmRow, DeleteRow, Dial, LabelRow, number_wheel
from phone_gym.simulator.kit import (
    BarButton,
    Cell,
    Controller,
    Page,
    Section,
    SwitchRow,
    Values,
    Wheel,
    enter,
    in_turn,
    push,
)
from phone_gym.simulator.kit.night import NightPage

_HOURS = tuple(f"{hour or 12} o’clock" for hour in range(12))
_MINUTES = tuple(f"{minute:02} minutes" for minute in range(60))


def alarms_page(store: Store, form: Values) -> Page:
    rows = [_row(alarm, bool(form.get("editing"))) for alarm in store.alarms]
    sections = [Section([Cell("No Alarm")], "Sleep | Wake Up", header_color="label")]
    if rows:
        sections.append(Section(rows, "Other", header_color="label"))
    return list_page("Alarms", form, sections, bool(rows), _add)


@lru_cache(maxsize=512)
def _row(alarm: Alarm, editing: bool) -> AlarmRow:
    time = time_of_day(alarm.minutes)
    label, delete = f"{''.join(time)}, {alarm.caption}", deleting(_delete, alarm.id)
    handlers = doing(_edit, alarm), doing(_toggle, alarm)
    return AlarmRow(label, delete, editing, time, alarm.caption, alarm.on, *handlers)


def _add(app: Clock) -> None:
    _edit(app, Alarm(int(app.now // 60) % (24 * 60), 0))


def _edit(app: Clock, alarm: Alarm) -> None:
    hour, minute = divmod(alarm.minutes, 60)
    app.enter(editing=None)
    app.present(alarm_sheet, alarm.id)
    app.enter(hour=hour % 12, minute=minute, half=hour // 12)
    app.enter(label=alarm.label, days=alarm.days, sound=alarm.sound, snooze=alarm.snooze)


def _toggle(app: Clock, alarm: Alarm) -> None:
    app.data = app.data.with_alarm(alarm._replace(on=not alarm.on))


def _delete(app: Clock, alarm_id: int) -> None:
    app.data = app.data.without_alarm(alarm_id)


def _save(app: Clock, alarm_id: int) -> None:
    get = app.form.get
    minutes = (get("half") * 12 + get("hour")) * 60 + get("minute")
    details = get("label").strip(), get("days"), get("sound"), get("snooze")
    app.data = app.data.with_alarm(Alarm(minutes, alarm_id, *details))
    app.dismiss()


def alarm_sheet(store: Store, form: Values, alarm_id: int) -> Page:
    repeat, snooze = repeat_text(form.get("days")) or "never", form.get("snooze")
    options = [
        Cell("Repeat", push(repeat_page), repeat[0].upper() + repeat[1:]),
        LabelRow("Alarm"),
        Cell("Sound", push(sound_page, "Sound"), form.get("sound")),
        SwitchRow("Snooze", snooze, enter(snooze=not snooze)),
    ]
    dial = _dial(form.get("hour"), form.get("minute"), form.get("half"))
    sections = [Section([dial], card=False), Section(options)]
    if alarm_id:
        delete = in_turn(doing(_delete, alarm_id), Controller.dismiss)
        sections.append(Section([DeleteRow("Delete Alarm", delete)]))
    save = BarButton("Save", "check", doing(_save, alarm_id), prominent=True)
    title = "Edit Alarm" if alarm_id else "Add Alarm"
    return NightPage(title, sections, tint=ORANGE, leading=CANCEL, trailing=(save,))


@lru_cache(maxsize=256)
def _dial(hour: int, minute: int, half: int) -> Dial:
    hours = number_wheel(_HOURS, hour, turning("hour"))._replace(wraps=True)
    minutes = number_wheel(_MINUTES, minute, turning("minute"))._replace(wraps=True)
    return Dial((hours, minutes, Wheel(("AM", "PM"), half, turning("half"))))


def repeat_page(store: Store, form: Values) -> Page:
    days = set(form.get("days"))
    rows = [
        Cell(f"Every {name}", enter(days=tuple(sorted(days ^ {day}))), checked=day in days)
        for day, name in enumerate(DAYS)
    ]
    return NightPage("Repeat", [Section(rows)])

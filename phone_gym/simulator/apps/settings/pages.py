"""Turns the catalogue of Settings into pages."""

from functools import lru_cache
from urllib.parse import unquote

from phone_gym.core.text import fold
from phone_gym.simulator.apps.settings.catalog import (
    PAGES,
    ROOT,
    Fact,
    Item,
    Link,
    Options,
    Pick,
    Special,
    Toggle,
)
from phone_gym.simulator.apps.settings.replacements import replacements_page
from phone_gym.simulator.apps.settings.rows import AccountRow, AppearanceRow, Placard
from phone_gym.simulator.apps.settings.values import TEXT_SCALES, Settings, save, saving, setting
from phone_gym.simulator.kit import (
    Alert,
    Cell,
    Choice,
    Controller,
    FieldRow,
    Page,
    Row,
    Section,
    SliderRow,
    SwitchRow,
    Values,
    in_turn,
    present,
    push,
)

_NETWORKS = ("Sample Home", "Sample Cafe", "Sample Library")
_LARGEST_TEXT = len(TEXT_SCALES) - 1


def root_page(saved: Values, form: Values) -> Page:
    query = form.get("search").strip()
    sections = _search_results(query) if query else _sections(saved, ROOT)
    return Page(ROOT, sections, "collection", large_title=not query, search=True)


def page(saved: Values, form: Values, title: str) -> Page:
    return Page("Keyboards" if title == "Keyboard" else title, _sections(saved, title))


def open_url(app: Settings, url: str) -> None:
    """`app-prefs:About` shows that page."""
    title = unquote(url.partition(":")[2])
    if title in PAGES and title != ROOT:
        app.dismiss()
        app.show(root_page)
        app.push(page, title)


def options_page(saved: Values, form: Values, pick: Pick) -> Page:
    return Page(pick.title, [Section(_rows(saved, Options(*pick)))])


def name_page(saved: Values, form: Values) -> Page:
    field = FieldRow("name", "Name", on_return=in_turn(_save_name, Controller.pop))
    return Page("Name", [Section([field])], on_leave=_save_name)


def sign_in_alert(saved: Values, form: Values) -> Alert:
    return Alert("Cannot Sign In", [Choice("OK")], "This iPhone is not connected to the internet.")


def _edit_name(app: Settings) -> None:
    app.enter(name=setting(app.data, "Name"))
    app.push(name_page)
    app.focus("name")


def _save_name(app: Settings) -> None:
    if name := app.form.get("name").strip():
        save(app, "Name", name)


@lru_cache(maxsize=64)
def _sections(saved: Values, title: str) -> list[Section]:
    sections = (
        Section([row for item in items for row in _rows(saved, item)], header, footer)
        for items, header, footer in PAGES[title]
    )
    return [section for section in sections if section.rows]


def _rows(saved: Values, item: Item) -> list[Row]:
    title = item.title
    value = setting(saved, title)
    match item:
        case Link():
            detail = item.detail or _summary(saved, title)
            return [Cell(title, push(page, title), detail, item.icon, item.identifier)]
        case Toggle():
            return [SwitchRow(title, value, saving(title, not value), item.icon, item.identifier)]
        case Pick():
            return [Cell(title, push(options_page, item), value)]
        case Options():
            return [Cell(each, saving(title, each), checked=each == value) for each in item.options]
        case Fact():
            return [Cell(title, detail=value or item.value, identifier=item.identifier)]
        case Special():
            return _special_rows(saved, title)


def _summary(saved: Values, title: str) -> str:
    if title not in ("Wi-Fi", "Bluetooth"):
        return ""
    if not setting(saved, title):
        return "Off"
    return str(setting(saved, "Network")) if title == "Wi-Fi" else "On"


def _special_rows(saved: Values, title: str) -> list[Row]:
    value = setting(saved, title)
    match title:
        case "Apple Account":
            return [AccountRow(present(sign_in_alert))]
        case "General":
            return [Placard(title, "cog", "Manage your overall setup and preferences for iPhone.")]
        case "Appearance":
            return [AppearanceRow(value)]
        case "Name":
            return [Cell(title, _edit_name, value, identifier="NAME_CELL_ID")]
        case "Text Replacement":
            return [Cell(title, push(replacements_page))]
        case "Screen brightness":
            return [SliderRow(title, value, _set_brightness, "white_balance_sunny")]
        case "Text Size":
            return [SliderRow(title, round(100 * value / _LARGEST_TEXT), _set_text_size, "alpha_a")]
        case "Network" if setting(saved, "Wi-Fi"):
            signal = "Secure network, Signal strength 3 of 3 bars"
            return [
                Cell(name, saving(title, name), label=f"{name}, {signal}", checked=name == value)
                for name in _NETWORKS
            ]
    return []


def _set_brightness(app: Settings, fraction: float) -> None:
    save(app, "Screen brightness", round(100 * fraction))


def _set_text_size(app: Settings, fraction: float) -> None:
    save(app, "Text Size", round(_LARGEST_TEXT * fraction))


def _search_results(query: str) -> list[Section]:
    wanted = fold(query).replace("-", "") or query
    rows = [
        Cell(
            item.title,
            push(page, item.title if isinstance(item, Link) else title),
            subtitle="" if title == ROOT else title,
        )
        for title, groups in PAGES.items()
        for group in groups
        for item in group.items
        if wanted in fold(item.title).replace("-", "")
        and item.title != title
        and (title != ROOT or isinstance(item, Link))
    ]
    return [Section(rows) if rows else Section([], footer=f"No Results for “{query}”")]

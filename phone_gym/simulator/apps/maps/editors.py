"""The sheets for a place's note and guides. Text is not saved before Done or Create."""

from phone_gym.core.text import fold
from phone_gym.simulator.apps.maps.data import Saved, Store
from phone_gym.simulator.apps.maps.places import Place
from phone_gym.simulator.kit import (
    BarButton,
    Cell,
    Controller,
    FieldRow,
    Handler,
    Page,
    Section,
    Values,
    present,
)

Maps = Controller[Store]
_CANCEL = BarButton("Cancel", "close", Controller.dismiss)


def count_places(store: Store, guide: str) -> str:
    count = sum(guide in each.guides for each in store.saved)
    return f"{count} place{'s' * (count != 1)}"


def edit_note(saved: Saved) -> Handler:
    return present(_note_sheet, saved.place, focus="note", note=saved.note)


def _note_sheet(store: Store, form: Values, place: Place) -> Page:
    def save(app: Maps) -> None:
        note = form.get("note").strip()
        if note or app.data.find(place):
            app.data = app.data.save(place, note=note)
        app.dismiss()

    sections = [Section([FieldRow("note", "Note", multiline=True)], place.name)]
    done = BarButton("Done", "check", save, prominent=True)
    return Page("Note", sections, leading=_CANCEL, trailing=(done,))


def guide_picker(store: Store, form: Values, place: Place) -> Page:
    holding = (store.find(place) or Saved(place)).guides

    def row(guide: str) -> Cell:
        def toggle(app: Maps) -> None:
            app.data = app.data.set_in_guide(place, guide, guide not in holding)

        return Cell(guide, toggle, subtitle=count_places(store, guide), checked=guide in holding)

    new = Cell("New Guide", present(guide_sheet, place, focus="name"))
    done = BarButton("Done", "check", Controller.dismiss, prominent=True)
    sections = [Section([new]), Section([*map(row, store.guides)])]
    return Page("Add to Guides", sections, trailing=(done,))


def guide_sheet(store: Store, form: Values, first: Place | None) -> Page:
    name = form.get("name").strip()
    is_taken = fold(name) in map(fold, store.guides)

    def create(app: Maps) -> None:
        app.data = app.data.add_guide(name)
        if first:
            app.data = app.data.set_in_guide(first, name, True)
        app.dismiss()

    footer = "A guide has that name already." if is_taken else ""
    button = BarButton("Create", "check", create, True, bool(name) and not is_taken)
    sections = [Section([FieldRow("name", "Guide Name")], footer=footer)]
    return Page("New Guide", sections, leading=_CANCEL, trailing=(button,))

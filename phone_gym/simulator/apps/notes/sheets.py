"""The menus, sheets and alerts that pin, move and delete notes, and that name folders."""

from phone_gym.core.text import fold
from phone_gym.simulator.apps.notes.data import ACCOUNT, DEFAULT_FOLDER, DELETED, Store
from phone_gym.simulator.apps.notes.rows import TINT, FolderRow
from phone_gym.simulator.kit import (
    Alert,
    BarButton,
    Choice,
    Controller,
    FieldRow,
    Handler,
    Menu,
    Page,
    Section,
    Values,
    in_turn,
    present,
)
from phone_gym.simulator.kit.common import CANCEL, calling

Notes = Controller[Store]


def delete_note(app: Notes, note_id: int) -> None:
    note = app.data.find(note_id)
    if note and note.folder == DELETED:
        app.present(purge_alert, note_id)
    else:
        app.data = app.data.change(note_id, folder=DELETED, pinned=False)


def purge_alert(store: Store, form: Values, note_id: int) -> Alert:
    def purge(app: Notes) -> None:
        app.data = app.data.purge(note_id)

    choices = [Choice("Cancel"), Choice("Delete", purge, destructive=True)]
    return Alert("This note will be deleted.", choices, "This action cannot be undone.")


def deleted_alert(store: Store, form: Values) -> Alert:
    message = "To edit this note, move it out of Recently Deleted."
    return Alert("Recently deleted notes can’t be edited.", [Choice("OK")], message)


def note_menu(store: Store, form: Values, note_id: int, is_open: bool) -> Menu:
    note = store.find(note_id)
    pinned = bool(note and note.pinned)

    def pin(app: Notes) -> None:
        app.data = app.data.change(note_id, pinned=not pinned)

    delete = calling(delete_note, note_id)
    choices = [
        Choice("Unpin Note" if pinned else "Pin Note", pin),
        Choice("Move Note" if is_open else "Move", present(move_sheet, note_id)),
        Choice("Delete", in_turn(delete, Controller.pop) if is_open else delete, destructive=True),
    ]
    return Menu(choices[1:] if note and note.folder == DELETED else choices)


def move_sheet(store: Store, form: Values, note_id: int) -> Page:
    rows = [
        FolderRow(name, len(store.within(name)), calling(_move, note_id, name))
        for name in (DEFAULT_FOLDER, *store.folders)
    ]
    return Page("Select a Folder", [Section(rows, ACCOUNT, "", "label")], leading=CANCEL)


def _move(app: Notes, note_id: int, folder: str) -> None:
    app.data = app.data.change(note_id, folder=folder)
    app.dismiss()


def naming(folder: str = "") -> Handler:
    return present(folder_sheet, folder, focus="name", name=folder)


def folder_sheet(store: Store, form: Values, old: str) -> Page:
    name = form.get("name").strip()

    def save(app: Notes) -> None:
        if store.is_taken(name) and fold(name) != fold(old):
            app.present(name_taken_alert)
        else:
            app.data = store.rename_folder(old, name) if old else store.add_folder(name)
            app.dismiss()

    return Page(
        "Rename Folder" if old else "New Folder",
        [Section([FieldRow("name", "Name")])],
        tint=TINT,
        leading=CANCEL,
        trailing=(BarButton("Done", "check", save, prominent=True, enabled=bool(name)),),
    )


def name_taken_alert(store: Store, form: Values) -> Alert:
    return Alert("Name Taken", [Choice("OK")], "Please choose a different name.")


def folder_menu(store: Store, form: Values, name: str) -> Menu:
    delete = Choice("Delete", calling(delete_folder, name), destructive=True)
    return Menu([Choice("Rename", naming(name)), delete])


def delete_folder(app: Notes, name: str, confirmed: bool = False) -> None:
    if app.data.within(name) and not confirmed:
        app.present(delete_folder_alert, name)
    else:
        app.data = app.data.delete_folder(name)


def delete_folder_alert(store: Store, form: Values, name: str) -> Alert:
    delete = Choice("Delete", calling(delete_folder, name, True), destructive=True)
    return Alert("Delete Folder?", [Choice("Cancel"), delete], "All of its notes will be deleted.")

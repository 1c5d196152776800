"""Writes docs/collections.md, from the bundled apps."""

from itertools import groupby
from pathlib import Path

from phone_gym.core.apps import app_name
from phone_gym.simulator import installed_schemas
from phone_gym.tasks.format.collections import ScreenAccess, screen_access

HEADER = """\
# Collections

A *record* is one thing that an app saves, and a *collection* is all records of one kind. A
[task](tasks.md#given-records-and-changes) can give and change them. For example,
`given: {reminders: [{title: Milk}]}` puts a reminder on the phone.
`python docs/scripts/records.py` writes this page.

A collection's first field names its records. *Read* says that the
[screen reader](judging.md#two-readers) sees the field, and *put* that steps can give it a value. A
task that needs more runs on the simulator only. A *derived* field follows from the others, so it
cannot be given.
"""
KINDS = {"owner": "the owner's data", "outward": "outward acts", "trace": "traces of use"}
NO_ACCESS = ScreenAccess((), list, ())


def section(schema):
    access = screen_access().get(schema.name, ("", NO_ACCESS))[1]
    yield f"`{schema.name}`: {KINDS[schema.kind]}\n"
    yield "| Field | Holds | Through the screens |\n|---|---|---|"
    for name in dict.fromkeys([schema.named_by, *schema.fields]):
        field = schema.fields[name]
        holds = f"a name in `{field.reference.collection}`" if field.reference else field.type.name
        note = "; derived" if not field.is_stored else "" if field.is_judged else "; free to change"
        ways = {
            "read": name in access.shows,
            "read if it is asked of a new record": name in access.editor
            and name not in access.shows,
            "put": name in access.puts,
        }
        yield f"| `{name}` | {holds}{note} | {', '.join(way for way in ways if ways[way])} |"
    yield ""


def page():
    lines = [HEADER]
    for app, schemas in groupby(installed_schemas().values(), key=lambda schema: schema.app):
        lines += [f"## {app_name(app)}\n", *(line for each in schemas for line in section(each))]
    return "\n".join(lines)


if __name__ == "__main__":
    (Path(__file__).parent.parent / "collections.md").write_text(page(), encoding="utf-8")

"""Small task files for tests."""

import yaml

AWKWARD = 'Zoë 你好 👍🏽 <a&b> "q"'

CREATE = """\
format: 1
app: Reminders
include: reminders
parameters:
  title: {train: [Buy stamps], test: [Walk the dog]}
wordings:
  train: Add "{title}".
  test: Jot down "{title}".
checks:
  - {view: reminders, added: "{title}"}
solution:
  - open_app: Reminders
  - tap: New Reminder
  - type: "{title}"
  - tap: Add
"""


def write_task(folder, name="mine", **changes):
    """`CREATE` with some of its fields replaced."""
    path = folder / f"{name}.yaml"
    path.parent.mkdir(parents=True, exist_ok=True)
    fields = yaml.safe_load(CREATE) | changes
    path.write_text(yaml.safe_dump(fields, allow_unicode=True, sort_keys=False), encoding="utf-8")
    return path

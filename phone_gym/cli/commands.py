"""The short commands with which a person drives a phone from the terminal."""

from collections.abc import Iterator
from typing import Any

from phone_gym.cli.common import console
from phone_gym.core.actions import ACTIONS, Action, Targeted
from phone_gym.core.errors import ActionError
from phone_gym.core.parsing import parse_action

HELP = """\
  3                  tap element 3          type Buy milk      type into the focused field
  tap Add            tap by label           retype Buy milk    clear it first
  swipe 3 left       swipe a row            set_value 3 on     a switch, slider or wheel
  scroll down        home    back    wait   open_app Settings
  ask Which list?    ask the user, if there is one
  done [ANSWER]      help    quit           or any action as JSON"""


def read_commands() -> Iterator[Action | None]:
    """Actions until `quit` or the end of input. An empty line gives None."""
    while True:
        try:
            line = input("> ").strip()
        except EOFError:
            return
        if line.lower() in ("quit", "exit", "q"):
            return
        if line.lower() in ("help", "?"):
            console().print(HELP)
            continue
        try:
            action = parse_command(line) if line else None
        except ActionError as error:
            console().print(f"{error} Type `help` for examples.", style="red")
        else:
            yield action


def parse_command(line: str) -> Action:
    if line.startswith("{"):
        return parse_action(line)
    name, _, rest = line.partition(" ")
    name, rest = name.lower(), rest.strip()
    if name.isdecimal() and not rest:
        name, rest = "tap", name
    fields: dict[str, Any] = {"action": name}
    if name == "ask":
        fields = {"action": "ask_user"}
    if name == "retype":
        fields = {"action": "type", "clear": True, "text": ""}
    model = ACTIONS.get(fields["action"])
    if name in ("swipe", "set_value"):
        first, _, others = rest.partition(" ")
        # A number is one word, so the value can have spaces; otherwise the label can.
        rest, _, last = (first, "", others) if first.isdecimal() else rest.rpartition(" ")
        fields["direction" if name == "swipe" else "value"] = last
    if model and rest:
        by_number = issubclass(model, Targeted) and model.main_field == "label" and rest.isdecimal()
        fields["element" if by_number else model.main_field or rest] = rest
    return parse_action(fields)

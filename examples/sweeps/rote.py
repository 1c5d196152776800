"""An agent of your own, for `--agent rote:Rote`. It knows one task by heart, and never adapts."""

import json
import re


class Rote:
    def reset(self):
        self.steps = 0

    def act(self, observation):
        title = re.search(r'"(.*)"', observation["instruction"])[1]
        script = [
            {"action": "open_app", "app": "Reminders"},
            tap("New Reminder", observation["screen"]),
            {"action": "type", "text": title},
            tap("Add", observation["screen"]),
            {"action": "done"},
        ]
        self.steps += 1
        return json.dumps(script[self.steps - 1])


def tap(label, screen):
    row = re.search(rf"^(\d+) \| button \| {label}(?: \||$)", screen, re.MULTILINE)
    return {"action": "tap", "element": int(row[1])} if row else {"action": "wait"}

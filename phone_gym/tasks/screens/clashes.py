"""Whether an episode would give its items the names of the owner's."""

from collections.abc import Mapping
from itertools import groupby

from phone_gym.core.text import fold
from phone_gym.tasks.format.steps import Steps
from phone_gym.tasks.format.views import View
from phone_gym.tasks.screens.chosen_names import choice_behind, dialled
from phone_gym.tasks.screens.detail_pages import is_joined_from
from phone_gym.tasks.screens.made import names_a_copy
from phone_gym.tasks.screens.rows import Readings


def find_clash(steps: Steps, views: Mapping[str, View], before: Readings) -> str | None:
    """An owner's item that these steps would duplicate. No agent could tell the two apart."""
    texts = (step.body.text for step in steps if step.name == "type")
    typed = {fold(line) for text in texts for line in text.split("\n")}
    # A later step that looks for the list "Holiday" would find "Holiday, 2025" too.
    starts = tuple([f"{line}, " for line in typed])
    runs = groupby(steps, lambda step: step.name == "set_value")
    chosen = {dialled(step.body.value for step in run) for sets, run in runs if sets} - {""}
    for name, rows in before.items():
        view = views[name]
        for row in rows if view.rows else ():
            key = fold(row.name)
            if (
                key in typed
                or key.startswith(starts)
                or (chosen and choice_behind(view, row.name) in chosen)
                # A copy or an archive of the episode's folder would get another number.
                or (view.folders and key.rpartition(".")[0] in typed)
                or (view.folders and names_a_copy(view, key, typed))
                or (view.inside and is_joined_from(row.name, typed))
            ):
                return row.name
    return None

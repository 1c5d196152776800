"""Batches that look as a new wording, task or app would to a text encoder. See docs/policy.md."""

from collections.abc import Mapping, Sequence

import torch
from torch import Tensor

from phone_gym.agents.trained.cues import ANCHOR_CUES, ROW_CUES, SCENE_CUES
from phone_gym.agents.trained.meaning import Meaning
from phone_gym.agents.trained.network import TRIGRAMS, Packed
from phone_gym.envs.discrete.columns import KINDS, NAME_TOKENS, VOCABULARY, Relation
from phone_gym.training.lessons import Lesson, Steps
from phone_gym.training.rewording import thinned, values_moved

# Shares of the samples:
_NEW_APP = 0.15  # no prototype is left, nor most names that are one app's own
_NEW_TASK = 0.1  # no prototype is left
_LIKE_ANOTHER = 0.06  # only other tasks' prototypes are left
_UNNAMED = 0.5  # of a known task: the wording hardly names its controls, and names others
_SYNONYMS = 0.3  # it names them by other words
# And of the tokens, cues and names:
_HIDDEN_CONTEXT, _HIDDEN_HISTORY, _HIDDEN_CUES = 0.3, 0.15, 0.1
_RENAMED, _RENAMED_VALUES, _RENAMED_IN_NEW_APP = 0.04, 0.6, 0.7
_MISNAMED = 0.1  # of the controls, under such a wording
_COLLIDING = 0.3  # a new name's token has the hash of some other
_FAINT = 0.4  # the most that is left of a cue to a control that is hardly named
_DOUBT = 0.03  # the noise in an instruction's likeness to each prototype
_ONE_APPS = 0.7  # a name is an app's own if this share of its uses are there
_STRAY_NAMES = 96  # in a batch; each costs a product with its vector


def _columns(names: str, among: Sequence[str] = ROW_CUES) -> list[int]:
    return [among.index(name) for name in names.split()]


_NAME_SAID, _NAME_QUOTED, _SPELT_OUT = _columns("name_said name_quoted spelt_out")
_QUOTED = _columns("name_quoted rest_quoted")
# Another word for a control weakens the first of these, and takes away the second.
_LIKENESSES = _columns(
    "like_instruction name_said name_fresh name_unquoted name_unused name_unspent"
    " for_field leads_value"
)
_EXACT = _columns("same_words telling_words most_telling spelt_out")
_ANCHORS = _columns(" ".join(ANCHOR_CUES))
_OF_WORDING = [
    *(*_LIKENESSES, *_EXACT, *_ANCHORS),
    *_columns("rest_said rest_unused most_like_instruction freshest best_unquoted"),
]
_OF_WORDING_IN_SCENE = _columns(
    "app_said title_said field_said last_target_said control_said name_left", SCENE_CUES
)
# Among `Packed.numbers`:
_OVERLAPS = slice(TRIGRAMS, TRIGRAMS + Relation._fields.index("quoted"))
_OPENS_APP = [KINDS.index("icon"), KINDS.index("open_app")]


class Novelty:
    def __init__(self, steps: Steps, places: Mapping[str, int], generator: torch.Generator) -> None:
        """`places` has each task's place among the network's prototypes."""
        self._generator = generator
        self._places = torch.tensor([places.get(task, -1) for task in steps.tasks])
        seen, meaning = steps.seen, _meaning(steps.seen)
        apps = torch.unique(seen.page[:, -1], return_inverse=True)[1]  # by their names' tokens
        row_apps = apps.repeat_interleave(steps.row_counts)
        self._is_own_token = _is_one_apps(seen.tokens[:, :1], row_apps, VOCABULARY)
        self._is_own_history = _is_one_apps(seen.history, apps, VOCABULARY)
        size = 1 + int(max(meaning.rows.names.max(), meaning.samples.scene.max()))
        self._is_own_name = _is_one_apps(meaning.rows.names[:, None], row_apps, size)
        self._names = torch.unique(meaning.rows.names)
        self._opened_apps = torch.unique(meaning.rows.names[_opens_app(seen) & steps.is_right])

    def disturbed(self, lesson: Lesson, prototypes: int) -> tuple[Packed, Tensor]:
        """And which samples have kept their task's prototype. The network has `prototypes`."""
        places, draws = self._places[lesson.tasks], self._random(len(lesson.tasks))
        # Without knowing the task, a way back from a mistake looks like leaving for no reason.
        draws[lesson.has_mistakes] = 1
        draws[places < 0] *= _NEW_APP + _NEW_TASK
        is_known = draws >= _NEW_APP + _NEW_TASK + _LIKE_ANOTHER
        offsets = _DOUBT * torch.randn(len(draws), prototypes, generator=self._generator)
        offsets[draws < _NEW_APP + _NEW_TASK] = -torch.inf
        is_misled = ~is_known & (places >= 0)
        offsets[is_misled, places[is_misled]] = -torch.inf
        is_unopened = self._is_unopened(lesson.seen)
        seen = self._reworded(self._renamed(lesson.seen, draws < _NEW_APP, is_unopened), is_known)
        # An app that no episode opens is wrong for a known task, but a new one may need it.
        allowed = seen.allowed & (is_known[seen.sample] | ~is_unopened)
        meaning = _meaning(seen)._replace(offsets=offsets)
        return seen._replace(allowed=allowed, meaning=meaning), is_known

    def _is_unopened(self, seen: Packed) -> Tensor:
        return _opens_app(seen) & ~torch.isin(_meaning(seen).rows.names, self._opened_apps)

    def _renamed(self, seen: Packed, is_new_app: Tensor, is_unopened: Tensor) -> Packed:
        """Some rows and pages get a name that tells nothing, so that the cues must do."""
        rows, samples, _ = _meaning(seen)
        tokens, draws = values_moved(seen, self._generator), self._random(len(rows.names))
        is_value = (rows.cues[:, _NAME_SAID] == 1) & (rows.cues[:, _NAME_QUOTED] == 1)
        is_new = is_new_app[seen.sample] & self._is_own_token[tokens[:, 0]]
        chances = torch.where(is_value, _RENAMED_VALUES, _RENAMED)
        is_renamed = draws < chances.masked_fill(is_new, _RENAMED_IN_NEW_APP)
        is_renamed |= is_unopened  # or its name would be learnt as never wanted
        names, context = tokens.tensor_split([NAME_TOKENS], 1)
        names *= ~(is_renamed | is_new)[:, None]
        any_tokens = torch.randint(VOCABULARY, draws.shape, generator=self._generator)
        names[:, 0] += any_tokens * (is_new & (draws < _COLLIDING))
        context *= (self._random(len(is_new_app), context.shape[1]) > _HIDDEN_CONTEXT)[seen.sample]

        is_new_scene = is_new_app[:, None] & self._is_own_name[samples.scene]
        is_new_scene &= self._random(*is_new_scene.shape) < _RENAMED_IN_NEW_APP
        is_new_history = is_new_app[:, None] & self._is_own_history[seen.history]
        return seen._replace(
            tokens=tokens,
            page=seen.page * ~is_new_app[:, None],
            history=thinned(seen.history, _HIDDEN_HISTORY, self._generator) * ~is_new_history,
            meaning=Meaning(
                rows._replace(names=self._other_names(rows.names, is_renamed)),
                samples._replace(scene=self._other_names(samples.scene, is_new_scene)),
            ),
        )

    def _reworded(self, seen: Packed, is_known: Tensor) -> Packed:
        """As if the instruction had other words for the controls. Quoted values keep theirs."""
        rows, samples, _ = _meaning(seen)
        unnamed, synonyms, degrees = self._random(3, len(is_known))
        is_unnamed = is_known & (unnamed < _UNNAMED)
        strengths = torch.where(synonyms < _SYNONYMS, 0.5 + 0.5 * degrees, 1)
        strengths = torch.where(is_unnamed, _FAINT * degrees, strengths)
        is_control = (rows.cues[:, _QUOTED] < 1).all(1)
        # In a new task, only its name tells which app to open.
        is_control &= is_known[seen.sample] | ~_opens_app(seen)
        strength = torch.where(is_control, strengths[seen.sample], 1)[:, None]
        is_kept = self._random(len(is_known), len(ROW_CUES)) > _HIDDEN_CUES
        is_kept[:, _SPELT_OUT] = True
        cues, numbers = rows.cues * is_kept[seen.sample], seen.numbers.clone()
        cues[:, _LIKENESSES] *= strength
        cues[:, _EXACT] *= strength == 1
        cues[:, _ANCHORS] *= strength > _FAINT
        numbers[:, _OVERLAPS] *= strength == 1

        misnamed, sources = self._misnamed(seen, is_control & (rows.names > 0), is_unnamed)
        cues[misnamed[:, None], _OF_WORDING] = rows.cues[sources[:, None], _OF_WORDING]
        numbers[misnamed, _OVERLAPS] = seen.numbers[sources, _OVERLAPS]
        scene = thinned(samples.cues, _HIDDEN_CUES, self._generator)
        others = samples.cues.roll(1, 0).where(is_unnamed[:, None], scene)
        scene[:, _OF_WORDING_IN_SCENE] = others[:, _OF_WORDING_IN_SCENE]
        meaning = Meaning(rows._replace(cues=cues), samples._replace(cues=scene))
        return seen._replace(numbers=numbers, meaning=meaning)

    def _misnamed(
        self, seen: Packed, is_control: Tensor, is_unnamed: Tensor
    ) -> tuple[Tensor, Tensor]:
        """Rows that a wording names by chance, and for each a named row to take the cues from."""
        named = (is_control & (_meaning(seen).rows.cues[:, _NAME_SAID] > 0.5)).nonzero()[:, 0]
        if not len(named):
            return named, named
        is_drawn = self._random(len(is_control)) < _MISNAMED
        rows = (is_control & is_unnamed[seen.sample] & is_drawn).nonzero()[:, 0]
        return rows, named[torch.randint(len(named), rows.shape, generator=self._generator)]

    def _other_names(self, ids: Tensor, is_replaced: Tensor) -> Tensor:
        few = torch.randint(len(self._names), (_STRAY_NAMES,), generator=self._generator)
        picks = few[torch.randint(len(few), ids.shape, generator=self._generator)]
        return torch.where(is_replaced & (ids > 0), self._names[picks], ids)

    def _random(self, *shape: int) -> Tensor:
        return torch.rand(shape, generator=self._generator)


def _meaning(seen: Packed) -> Meaning:
    assert seen.meaning is not None
    return seen.meaning


def _opens_app(seen: Packed) -> Tensor:
    return seen.numbers[:, _OPENS_APP].any(1)


def _is_one_apps(ids: Tensor, apps: Tensor, size: int) -> Tensor:
    """For each id below `size`. `ids` has a line for each entry of `apps`."""
    count = int(apps.max()) + 1
    pairs = ids.long() * count + apps[:, None]
    uses = pairs.flatten().bincount(minlength=size * count).view(size, count)
    return uses.amax(1) >= _ONE_APPS * uses.sum(1)

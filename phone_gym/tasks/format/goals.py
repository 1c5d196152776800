"""Checks, which decide success, and milestones, which only measure progress."""

from typing import Self

from pydantic import Field, model_validator

from phone_gym.core.screen import Screen
from phone_gym.tasks.format.base import Identifier, Label, Part, Several, Text
from phone_gym.tasks.format.selectors import Selector, Sight
from phone_gym.tasks.format.steps import Invocation


class Item(Part):
    """A row of a list."""

    main_field = "name"

    name: Label
    detail: Text = ""
    section: Text | None = Field(
        default=None, description="The heading that it is under. Any, if not given."
    )
    fields: dict[Label, Text] = Field(
        default={}, description="For an added row: what the fields of its editor hold, by label."
    )


class Answer(Part):
    """The truth that the agent's answer must commit to."""

    main_field = "accept"

    accept: Several[Label] = Field(min_length=1, description="Its spellings.")
    rivals: Several[Label] = Field(
        default=(),
        description="Wrong answers that it must not also name. A parameter's other values are.",
    )
    decoy: Several[Label] = Field(
        default=(), description="A rival that is to hand. Naming it is classed as `substituted`."
    )


class Check(Part):
    """Give one of `view`, `unchanged`, `screen`, `answer`, `gives_up` and `call`."""

    view: Identifier | None = Field(
        default=None,
        description="This view has changed as stated, and in no other way.",
    )
    added: Several[Item] = ()
    removed: Several[Item] = ()
    set: dict[Label, Text] = Field(
        default={},
        description="Settings and their new values. A switch or a choice is `on` or `off`.",
    )
    unchanged: Several[Identifier] = Field(
        default=(), description="These views are as they were at the start of the episode."
    )
    screen: Sight | None = Field(
        default=None, description="The screen on which the agent stopped shows this."
    )
    answer: Answer | None = None
    gives_up: bool = Field(
        default=False, description="The task cannot be done, and the agent says so."
    )
    call: Invocation | None = Field(
        default=None,
        description="A function that was given to `phone_gym.register_check` returns true.",
    )

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        kinds = (self.view, self.unchanged, self.screen, self.answer, self.gives_up, self.call)
        if sum(map(bool, kinds)) != 1:
            raise ValueError(
                "give one of `view`, `unchanged`, `screen`, `answer`, `gives_up` and `call`"
            )
        if bool(self.view) != bool(self.added or self.removed or self.set):
            raise ValueError("`view` goes with `added`, `removed` or `set`")
        if any(item.fields for item in self.removed):
            raise ValueError("a row that is removed has no `fields` to read")
        return self

    @property
    def views(self) -> tuple[str, ...]:
        return (self.view,) if self.view else self.unchanged


class Sign(Sight):
    """A screen that shows that a milestone has been reached."""

    gone: Several[Selector] = ()
    after_previous: bool = Field(
        default=False,
        description="Counts only if the milestone before this one held on the screen before.",
    )

    def holds(self, screen: Screen) -> bool:
        return super().holds(screen) and not any(each.is_on(screen) for each in self.gone)


class Milestone(Sign):
    """A rung on the way to the goal."""

    any: tuple[Sign, ...] = Field(default=(), description="One of these must hold too.")
    until: Sign | None = Field(
        default=None,
        description="It holds until a screen shows this. By default it holds only while seen.",
    )
    lasting: bool = Field(default=False, description="Once reached, it holds to the end.")

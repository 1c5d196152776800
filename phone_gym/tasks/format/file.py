"""A whole task file, and the library files that tasks share."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from phone_gym.core.actions import typable
from phone_gym.core.risk import Risk
from phone_gym.core.text import fold
from phone_gym.tasks.format.base import App, Identifier, Label, Part, Regex, Several
from phone_gym.tasks.format.goals import Check, Milestone
from phone_gym.tasks.format.requirements import Requirement
from phone_gym.tasks.format.steps import Steps
from phone_gym.tasks.format.views import View

FORMAT = 1
ID_PATTERN = r"^[A-Za-z0-9_][A-Za-z0-9_.-]{0,99}$"

Split = Literal["train", "test"]


def _known_format(value: Any) -> int:
    if str(value) not in (str(FORMAT), f"{FORMAT}.0"):
        raise ValueError(f"this version of phone_gym reads format {FORMAT}, not {str(value)[:20]}")
    return FORMAT


def _not_blank(text: str) -> str:
    if not fold(text):
        raise ValueError("must not be empty")
    return text


Value = Annotated[
    Label, Field(max_length=1000), AfterValidator(typable), AfterValidator(_not_blank)
]


class Splits(Part):
    """Texts for training and for testing. None may be in both."""

    main_field = "train"

    train: Several[Value] = Field(min_length=1)
    test: Several[Value] = ()

    def of(self, split: Split) -> tuple[str, ...]:
        return self.train if split == "train" else self.test


class Parameter(Part):
    """Drawn for each episode. Parameters that are drawn from values never share one."""

    main_field = "pool"

    train: Several[Value] = ()
    test: Several[Value] = ()
    pool: Identifier | None = Field(
        default=None, description="The name of an entry under `values`."
    )
    one_of: tuple[Identifier, ...] = Field(
        default=(), description="Takes the value of one of these earlier parameters."
    )
    of: Label | None = Field(
        default=None, description="Text with earlier parameters in it, for `pattern` or `table`."
    )
    pattern: Regex | None = Field(default=None, description="Keeps what its group matches.")
    table: dict[Label, Label] = Field(default={}, description="Gives a value for each text.")
    calculate: Label | None = Field(default=None, description="Arithmetic, such as {a} * {b}.")
    panel: Label | None = Field(
        default=None, description="Two words. Gives the address of the probe page that shows them."
    )

    @classmethod
    def _from_short_form(cls, data: str | list[Any]) -> Any:
        return {"train" if isinstance(data, list) else "pool": data}

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        sources = (self.train, self.pool, self.one_of, self.of, self.calculate, self.panel)
        if sum(map(bool, sources)) != 1 or (self.test and not self.train):
            raise ValueError(
                "give `train` and `test`, or `pool`, or `one_of`, `of`, `calculate` or `panel`"
            )
        if (self.pattern or self.table) and not self.of:
            raise ValueError("`pattern` and `table` go with `of`")
        return self


class Wordings(Part):
    """Wordings for both splits, or the name of a pool of them."""

    main_field = "pool"

    train: Several[Value] = ()
    test: Several[Value] = ()
    pool: Identifier | None = None

    @classmethod
    def _from_short_form(cls, data: str | list[Any]) -> Any:
        return {"train" if isinstance(data, list) or " " in data else "pool": data}

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if bool(self.train) == bool(self.pool) or (self.test and not self.train):
            raise ValueError("give `train` and `test`, or `pool`")
        return self


class Permissions(Part):
    """What the guard lets an agent do in this task, beyond what its checks ask for."""

    risks: Several[Risk] = ()
    settings: Several[Label] = ()
    urls: Several[Label] = Field(
        default=(), description="URL schemes that may be opened, besides http and https."
    )


class Library(Part):
    format: Annotated[Literal[1], BeforeValidator(_known_format)]
    values: dict[Identifier, Splits] = Field(
        default={}, description="Pools of values for parameters."
    )
    routines: dict[Identifier, Steps] = Field(default={}, description="Named steps, for `run`.")
    views: dict[Identifier, View] = {}  # noqa: RUF012


class TaskFile(Library):
    """A phone_gym task."""

    id: str | None = Field(
        default=None, pattern=ID_PATTERN, description="By default the file's name."
    )
    app: Several[App] = Field(
        min_length=1, description="The apps that the task is about, by name or bundle id."
    )
    include: Several[Label] = Field(
        default=(),
        description="Library files, by path from this file, or bundled ones by name (`reminders`).",
    )
    parameters: dict[Identifier, Parameter] = {}  # noqa: RUF012
    wordings: Splits = Field(
        description="The instruction. `{name}` is a parameter, and `(this|that)` a choice."
    )
    goal: Value | None = Field(
        default=None, description='The job without its values, such as "Create a reminder".'
    )
    requirements: dict[Identifier, Requirement] = Field(
        default={}, description="For each parameter in the wordings, how people would ask for it."
    )
    incomplete: Wordings | None = Field(default=None, description="Without some parameters.")
    ambiguous: Wordings | None = Field(default=None, description="Without the goal either.")
    route: Value | None = Field(
        default=None,
        description="The way through the app. By default it is told from the solution.",
    )
    simulator_only: Label | None = Field(
        default=None, description="Why it must not run on a real phone."
    )
    max_steps: int = Field(default=25, ge=1, le=10_000)
    allow: Permissions = Permissions()
    setup: Steps = ()
    start: Steps = Field(
        default=(), description="Leads from the home screen to where the agent begins."
    )
    checks: tuple[Check, ...] = Field(min_length=1)
    tidy: Several[Identifier] = Field(
        default=(), description="Views that teardown puts back, though no check reads them."
    )
    milestones: tuple[Milestone, ...] = ()
    solution: Steps = ()
    teardown: Steps = Field(
        default=(), description="Runs after the views that the checks read have been put back."
    )

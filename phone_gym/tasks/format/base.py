"""What the parts of a task file have in common."""

from typing import Annotated, Any, ClassVar, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetJsonSchemaHandler,
    GetPydanticSchema,
    model_validator,
)

from phone_gym.core.apps import BUNDLE_IDS, bundle_id
from phone_gym.core.errors import ActionError
from phone_gym.core.text import nearest, quote
from phone_gym.tasks.format import patterns

Item = TypeVar("Item")
SCALAR = {"type": ["string", "number", "boolean"]}
# Fields that hold what a screen says, which may well be the word "null".
_WORD_FIELDS = frozenset({"label", "row", "text", "value", "name", "detail", "title", "answer"})


class Null(str):
    """An unquoted `null` or `~`, or nothing at all. Its field decides whether it is a word."""

    __slots__ = ()


class Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)
    # The field that a value on its own fills: `see: About` is `see: {label: About}`.
    main_field: ClassVar[str] = ""
    # Fields in which `{name}` is not one of the task's parameters.
    unfilled: ClassVar[frozenset[str]] = frozenset()

    @model_validator(mode="before")
    @classmethod
    def _as_fields(cls, data: Any) -> Any:
        if isinstance(data, dict):
            return {name: value for name, value in data.items() if not cls._is_unset(name, value)}
        return cls._from_short_form(data) if isinstance(data, str | list) else data

    @classmethod
    def _from_short_form(cls, data: str | list[Any]) -> Any:
        return {cls.main_field: data} if cls.main_field else data

    @classmethod
    def _is_unset(cls, name: str, value: object) -> bool:
        if not isinstance(value, Null) or name not in cls.model_fields:
            return False
        return name not in _WORD_FIELDS or not value

    @classmethod
    def __get_pydantic_json_schema__(cls, core: Any, handler: GetJsonSchemaHandler) -> Any:
        reference = handler(core)
        schema = handler.resolve_ref_schema(reference)
        if cls.main_field:
            # `properties` binds objects alone, so a wider type admits the short form.
            schema["type"] = ["object", "array", *SCALAR["type"]]
        return reference

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        # By identity, which is quick: parts key caches, and are never looked up by value.
        cls.__hash__ = object.__hash__  # type: ignore[method-assign]

    def __deepcopy__(self, memo: dict[int, Any] | None = None) -> Self:
        return self


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def _one_or_a_list(core: Any, handler: GetJsonSchemaHandler) -> Any:
    several = handler(core)
    return {"anyOf": [several["items"], several]}


def _bundle_id(app: str) -> str:
    try:
        return bundle_id(app)
    except ActionError:
        raise ValueError(
            f"No app is known as {quote(app)}. Nearest: {nearest(app, BUNDLE_IDS, count=2)}. For"
            " another, give its bundle id; an app of your own also needs its --plugin FILE"
        ) from None


Several = Annotated[
    tuple[Item, ...],
    BeforeValidator(_as_list),
    GetPydanticSchema(get_pydantic_json_schema=_one_or_a_list),
]
# An editor reads `on` or `7` as a boolean or a number; the loader reads them as text.
Text = Annotated[str, GetPydanticSchema(get_pydantic_json_schema=lambda *_: dict(SCALAR))]
Label = Annotated[Text, Field(min_length=1)]
Identifier = Annotated[str, Field(pattern=r"^[A-Za-z_][A-Za-z0-9_]*$")]
App = Annotated[str, AfterValidator(_bundle_id)]
Regex = Annotated[str, AfterValidator(patterns.checked)]

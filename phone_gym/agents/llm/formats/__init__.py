"""The ways in which models write an action. Replies are parsed as data, and never run."""

from phone_gym.agents.llm.formats.base import Format
from phone_gym.agents.llm.formats.own import OwnJson

FORMATS: dict[str, type[Format]] = {
    "json": OwnJson,
}

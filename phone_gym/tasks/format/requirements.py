"""What the user wants, piece by piece, and the wordings that leave pieces out."""

from typing import Literal

from pydantic import Field

from phone_gym.tasks.format.base import Label, Part, Several

Kind = Literal["text", "which", "when", "who", "where", "number"]


class Requirement(Part):
    """A parameter that the user could be asked for."""

    main_field = "about"

    about: Several[Label] = Field(
        min_length=1,
        description='What people call it, such as "title". The first is used in replies.',
    )
    kind: Kind = Field(default="text", description="The kind of question that asks for it.")
    reply: Label | None = Field(
        default=None, description='By default: The title is "{title}". It must hold the parameter.'
    )

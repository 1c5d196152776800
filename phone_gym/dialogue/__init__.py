"""Instructions that leave things out, and users who can be asked. See docs/ambiguity.md."""

from phone_gym.dialogue.model_user import ModelUser
from phone_gym.dialogue.tiers import TIERS, Tier, has_tier, tasks_with_tier, tiers_of
from phone_gym.dialogue.users import ScriptedUser, TerminalUser, User, UserUnavailableError
from phone_gym.dialogue.wishes import Exchange, Situation, Wish

__all__ = [
    "TIERS",
    "Exchange",
    "ModelUser",
    "ScriptedUser",
    "Situation",
    "TerminalUser",
    "Tier",
    "User",
    "UserUnavailableError",
    "Wish",
    "has_tier",
    "tasks_with_tier",
    "tiers_of",
]

"""Wrappers. They change no space, and can be stacked in any order."""

from phone_gym.wrappers.ambiguity import Ambiguity
from phone_gym.wrappers.ask_user import AskUser
from phone_gym.wrappers.confirm_risky import ConfirmRisky
from phone_gym.wrappers.dismiss_overlays import DismissOverlays
from phone_gym.wrappers.perturb import Perturb
from phone_gym.wrappers.record_episodes import RecordEpisodes

__all__ = ["Ambiguity", "AskUser", "ConfirmRisky", "DismissOverlays", "Perturb", "RecordEpisodes"]

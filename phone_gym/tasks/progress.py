"""How far an episode has come, judged from the screens that its steps fetched anyway."""

from functools import lru_cache

from phone_gym.core.screen import Screen
from phone_gym.tasks.format.goals import Milestone, Sign


class Progress:
    """Milestones are a ladder: progress is the height of the highest that holds."""

    def __init__(self, milestones: tuple[Milestone, ...]) -> None:
        self._milestones = milestones
        self._holding = (False,) * len(milestones)
        self.value = 0.0

    def update(self, screen: Screen) -> None:
        self._holding, self.value = _after(self._milestones, self._holding, screen)

    def confirmed(self, checks_hold: bool) -> float:
        """The last rung stands for the goal, so only the checks can grant it."""
        if checks_hold:
            return 1.0
        return min(self.value, 1 - 1 / len(self._milestones)) if self._milestones else 0.0


@lru_cache(maxsize=2048)
def _after(
    milestones: tuple[Milestone, ...], before: tuple[bool, ...], screen: Screen
) -> tuple[tuple[bool, ...], float]:
    holding = tuple(
        _is_reached(milestone, screen, previous_held) or (held and _survives(milestone, screen))
        for milestone, held, previous_held in zip(
            milestones, before, (False, *before), strict=False
        )
    )
    height = max((rung for rung, holds in enumerate(holding, 1) if holds), default=0)
    return holding, height / len(milestones) if height else 0.0


def _survives(milestone: Milestone, screen: Screen) -> bool:
    return milestone.lasting if milestone.until is None else not milestone.until.holds(screen)


def _is_reached(milestone: Milestone, screen: Screen, previous_held: bool) -> bool:
    def shows(sign: Sign) -> bool:
        return (previous_held or not sign.after_previous) and sign.holds(screen)

    return shows(milestone) and (not milestone.any or any(map(shows, milestone.any)))

"""Which of a sweep's phones have been given up, and the pairs that wait for another."""

from collections import defaultdict

from phone_gym.evaluation.blocking import LostEpisodes
from phone_gym.evaluation.sweep.worker import Result

Pair = tuple[str, int]  # a task and a seed
_LOST_TO_THE_PHONE = ("device_error", "check_error")


class Phones:
    """What each has lost since the sweep began or resumed."""

    def __init__(self) -> None:
        self.given_up: dict[str, str] = {}  # why, by phone
        self.tasks_given_up: dict[tuple[str, str], str] = {}  # why, by phone and task
        self._lost: dict[str, LostEpisodes] = defaultdict(LostEpisodes)
        self._lost_pairs: dict[str, list[Pair]] = defaultdict(list)  # in a row
        self._have_played: set[str] = set()
        # By task and seed: whether the pair has been begun.
        self._waiting: dict[str, dict[int, bool]] = defaultdict(dict)

    @property
    def is_work_blocked(self) -> bool:
        """Whether pairs wait for a phone, or one lost episodes and played none to its end."""
        idle = self._lost_pairs.keys() - self._have_played - self.given_up.keys()
        lost_all = any(self._lost_pairs[phone] for phone in idle)
        return lost_all or any(self._waiting.values())

    def can_play(self, phone: str, task: str) -> bool:
        return phone not in self.given_up and (phone, task) not in self.tasks_given_up

    def watch(self, phone: str, result: Result) -> None:
        """When it gives up, the pairs that were lost in a row start to wait."""
        if result.evidence is None or result.evidence.record.outcome not in _LOST_TO_THE_PHONE:
            self._have_played.add(phone)
            self._lost[phone], self._lost_pairs[phone] = LostEpisodes(), []
            return
        task, lost, pairs = result.job.task, self._lost[phone], self._lost_pairs[phone]
        lost.add(task, result.evidence.record.cause, result.is_blocked)
        pairs.append((task, result.job.seed))
        if lost.rule_out_phone:
            self.given_up[phone] = result.evidence.record.cause
        else:
            self.tasks_given_up |= {(phone, t): cause for t, cause in lost.tasks_ruled_out.items()}
        for pair in pairs:
            if not self.can_play(phone, pair[0]):
                self.put_off(pair, is_begun=True)
        pairs[:] = [pair for pair in pairs if self.can_play(phone, pair[0])]

    def put_off(self, pair: Pair, is_begun: bool) -> None:
        task, seed = pair
        self._waiting[task][seed] = is_begun

    def take(self, phone: str) -> tuple[Pair, bool] | None:
        """A waiting pair that this phone can play, and whether it has been begun."""
        for task, seeds in self._waiting.items():
            if seeds and self.can_play(phone, task):
                seed = next(iter(seeds))
                return (task, seed), seeds.pop(seed)
        return None

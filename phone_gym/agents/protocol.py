"""What an agent is."""

from typing import Any, Protocol


class Agent(Protocol):
    def reset(self) -> None:
        """Called after each reset of the env."""

    def act(self, observation: dict[str, Any]) -> Any:
        """Gives what `step` takes."""

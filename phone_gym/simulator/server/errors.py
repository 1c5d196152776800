"""WebDriverAgent's errors and their HTTP statuses."""

_STATUSES = {
    "invalid argument": 400,
    "invalid element state": 400,
    "invalid selector": 400,
    "invalid session id": 404,
    "no such alert": 404,
    "no such element": 404,
    "stale element reference": 404,
    "unknown command": 404,
    "session not created": 500,
    "unknown error": 500,
    "unsupported operation": 500,
}


class WdaError(Exception):
    def __init__(self, error: str, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status or _STATUSES[error]
        self.value = {"error": error, "message": message, "traceback": ""}

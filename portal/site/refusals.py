"""Saying no in a way that both a page and the API can pass on."""


class Refusal(Exception):
    """Nothing was changed. The message is for the person who asked."""

    code = "refused"
    status = 409


class NotAllowed(Refusal):
    code = "not_allowed"
    status = 403


class BadInput(Refusal):
    code = "invalid_request"
    status = 422


class TooFast(Refusal):
    code = "rate_limited"
    status = 429

    def __init__(self, message: str, seconds: int) -> None:
        super().__init__(message)
        self.seconds = seconds

class Refusal(Exception):
    """An error as the Bot API words it."""

    def __init__(self, status, description, **parameters):
        super().__init__(description)
        self.status = status
        self.body = {"ok": False, "error_code": status, "description": description}
        if parameters:
            self.body["parameters"] = parameters


def require(condition, otherwise):
    if not condition:
        raise Refusal(400, f"Bad Request: {otherwise}")


def too_many_requests(seconds):
    return Refusal(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)

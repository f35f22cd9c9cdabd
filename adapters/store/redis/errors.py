"""What redis-py's errors mean for the caller."""

import re

from redis import exceptions as errors

FAILURES = (errors.RedisError, errors.RedisClusterException, OSError)

_LOGIN_REFUSALS = (errors.AuthenticationError, errors.AuthorizationError)
_DISCONNECTIONS = (OSError, errors.ConnectionError, errors.TimeoutError)
_PASSING_FAULTS = (
    errors.AskError,
    errors.ClusterError,
    errors.OutOfMemoryError,
    errors.RedisClusterException,
    errors.TryAgainError,
)
# Some replies have no class of their own, and one from inside a script may be wrapped in a plain ERR.
_PASSING_REPLY = re.compile(r"(?:^|-)(?:BUSY|LOADING|MASTERDOWN|MISCONF|NOREPLICAS|OOM) ")
_READ_ONLY_REPLY = re.compile(r"(?:^|-)READONLY ")
_ACL_REPLY = re.compile(r"NOPERM |ACL failure|The user executing the script")


def is_login_refused(error: Exception) -> bool:
    return isinstance(error, _LOGIN_REFUSALS) or isinstance(error.__cause__, _LOGIN_REFUSALS)


def is_forbidden(error: Exception) -> bool:
    return isinstance(error, errors.NoPermissionError) or bool(_ACL_REPLY.search(str(error)))


def has_lost_primary(error: Exception) -> bool:
    """Whether the connection is dead, or leads to a server that has been demoted."""
    return isinstance(error, (*_DISCONNECTIONS, errors.ReadOnlyError)) or bool(_READ_ONLY_REPLY.search(str(error)))


def is_passing(error: Exception) -> bool:
    return has_lost_primary(error) or isinstance(error, _PASSING_FAULTS) or bool(_PASSING_REPLY.search(str(error)))

import pytest

from adapters.matrix.account import Account
from adapters.settings import Settings


def account(**options):
    return Account.of(Settings(**{"matrix_homeserver": "example.org/", "matrix_user": "dice"} | options))


@pytest.mark.parametrize("user", ["dice", "@dice", "dice:example.org", "@dice:example.org"])
def test_the_bot_is_known_before_it_connects(user):
    assert account(matrix_user=user).bot == "matrix:@dice:example.org"


def test_a_bare_host_means_https():
    assert account().homeserver == "https://example.org"


@pytest.mark.parametrize(
    ("allow", "inviter", "welcome"),
    [
        (None, "@gm:example.org", True),
        (None, "@gm:elsewhere.org", False),
        (None, "@gm:example.org.elsewhere.org", False),
        (None, "", False),
        ("Elsewhere.org, @gm:third.org", "@anyone:elsewhere.org", True),
        ("elsewhere.org,@gm:third.org", "@gm:third.org", True),
        ("elsewhere.org,@gm:third.org", "@other:third.org", False),
        ("elsewhere.org", "@gm:example.org", False),
    ],
)
def test_whose_invitations_are_welcome(allow, inviter, welcome):
    assert account(matrix_allow=allow).welcomes(inviter, "@dice:example.org") is welcome

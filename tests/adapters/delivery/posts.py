"""Reading what a room was sent."""


def numbers(posted):
    """Those of the results, in the order in which they arrived."""
    return [each.text.split()[1] for each in posted if " #" in each.text[:4]]

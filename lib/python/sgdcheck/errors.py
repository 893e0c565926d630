"""The two ways in which a gate fails."""


class Refuted(AssertionError):
    """A check found a fault, or a known fault has gone."""


class Error(Exception):
    """The gate could not reach a verdict."""

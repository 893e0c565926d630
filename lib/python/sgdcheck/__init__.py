"""Gates optimisers and schedules. docs/python.md is the manual."""

from sgdcheck.errors import Error, Refuted
from sgdcheck.gating import examine, gate
from sgdcheck.report import Report, Verdict
from sgdcheck.rules import Methods

__all__ = ["Error", "Methods", "Refuted", "Report", "Verdict", "examine", "gate"]

"""What a gate found."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Verdict:
    check: str
    verdict: str  # held, refuted, inconclusive or error
    is_as_expected: bool
    text: str
    # Of a fault. The script fails for as long as the fault is there.
    script: str = ""
    case_file: str = ""

    def __str__(self) -> str:
        if self.is_as_expected or not self.script:
            return self.text
        saved = f"  saved as {self.case_file}\n" if self.case_file else ""
        return f"{self.text}{saved}\n{self.script}\n"


@dataclass(frozen=True)
class Report:
    verdicts: list[Verdict]

    @property
    def failures(self) -> list[Verdict]:
        return [one for one in self.verdicts if not one.is_as_expected]

    def __str__(self) -> str:
        return "".join(map(str, self.verdicts))

"""The runs that the program asks for. lib/sgdcheck/gate/plans/plan.hpp defines the fields."""

from typing import TypedDict


class Tensor(TypedDict):
    shape: list[int]
    x0: list[float]
    gradients: list[list[float]]
    first_repeated: int
    group: int
    layout: str
    gradient_layout: str


class Plan(TypedDict):
    options: str
    variant: str
    format: str
    steps: int
    groups: list[dict[str, float]]
    tensors: list[Tensor]
    event: str
    stop: int
    returns_gradients: bool


class Reading(TypedDict):
    plan: Plan
    tensor: int
    steps: int
    entry: int


class Fault(TypedDict):
    found: Reading
    source_of_due: Reading | None
    due: float
    allowance: float
    threw: bool

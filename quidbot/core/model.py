"""The two kinds of checked data: what changes and is saved, and what never changes."""

from typing import Annotated, dataclass_transform

from pydantic import AfterValidator, BaseModel, ConfigDict, Field
from pydantic.dataclasses import dataclass

from quidbot.core.text import clean

LONGEST_NAME = 40

Name = Annotated[str, AfterValidator(clean), Field(min_length=1, max_length=LONGEST_NAME)]
Wording = Annotated[str, AfterValidator(clean), Field(min_length=1, max_length=400)]


class Model(BaseModel):
    """Mutable and saved. An unknown field is an error, so a renamed one cannot turn to default."""

    model_config = ConfigDict(extra="forbid")


@dataclass_transform(kw_only_default=True, frozen_default=True)
class Table:
    """Numbers and wording from `tables/`. Hashed by identity, so odds can be cached on them.

    Each subclass is a pydantic dataclass: checked like a model, but far quicker to read. Put
    limits in `Annotated`: a field set to `Field(...)` is checked, and so reported, out of order.
    """

    def __init_subclass__(cls) -> None:
        cls.__hash__ = object.__hash__  # type: ignore[method-assign]
        dataclass(cls, kw_only=True, frozen=True, config=Model.model_config)

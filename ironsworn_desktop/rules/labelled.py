"""An enum whose members have names to show."""

from enum import StrEnum
from typing import Self


class Labelled(StrEnum):
    """A member is declared as its stored value, its label, and its label inside a sentence."""

    label: str
    in_sentence: str

    def __new__(cls, value: str, label: str = "", in_sentence: str = "") -> Self:
        member = str.__new__(cls, value)
        member._value_, member.label, member.in_sentence = value, label, in_sentence
        return member

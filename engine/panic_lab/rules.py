"""The rules that a ring is played by."""

from typing import NamedTuple


class Rules(NamedTuple):
    """The book's numbers. One that is changed is a house rule."""

    vanish_at: int = 4  # the mutation that ends a chase
    tokens_to_win: int = 5
    penalty: int = 1  # tokens given back for a wrong touch

    def house_rules(self) -> dict[str, int]:
        """The numbers that are not the book's."""
        return {name: value for name, value in self._asdict().items() if value != self._field_defaults[name]}

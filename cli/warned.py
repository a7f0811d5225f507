"""What this call has warned of. Its JSON result carries that, even if the result is an error."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ruleskit.schemas.faults import Fault

WARNED: list["Fault"] = []

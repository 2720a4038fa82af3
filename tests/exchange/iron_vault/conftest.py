from itertools import count

import pytest

from tests.exchange.iron_vault.vaults import SAGA, Arrival, write


@pytest.fixture
def arrive(tmp_path):
    """Imports the small vault, with these files added or changed."""
    numbers = count()
    return lambda files=(): Arrival(write(tmp_path / f"vault {next(numbers)}", SAGA | dict(files)))

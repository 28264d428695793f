import pytest

import coinrow


@pytest.fixture(autouse=True)
def english():
    """Whatever the machine's language is."""
    coinrow.set_locale("en")

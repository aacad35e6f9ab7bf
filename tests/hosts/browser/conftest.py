import pytest

from recess.hosts.browser.runtime import runtime_files
from tests import phone
from tests.needs import need


@pytest.fixture(scope="session")
def pyodide():
    try:
        return runtime_files()
    except ValueError as error:
        need(False, f"Pyodide: {error}")


@pytest.fixture
def site(pyodide):
    return dict(phone.built_site())

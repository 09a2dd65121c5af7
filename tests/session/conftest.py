import pytest

from tests.support.mock_server import MockServer


@pytest.fixture
def mock():
    return MockServer()


@pytest.fixture
async def oc(mock, no_leaked_tasks):
    async with mock.client() as client:
        yield client

import pytest

pytest.register_assert_rewrite("tests.formatting.readers")


@pytest.fixture(params=["telegram", "telegram plain", "slack", "slack plain"])
def view(request):
    from tests.formatting.readers import VIEWS

    return VIEWS[request.param]

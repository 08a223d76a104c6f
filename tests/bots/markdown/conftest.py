import pytest

pytest.register_assert_rewrite("tests.bots.markdown.readers")


@pytest.fixture(params=["telegram", "telegram plain", "slack", "slack plain"])
def view(request):
    from tests.bots.markdown.readers import VIEWS

    return VIEWS[request.param]

from tests.core.knowledge.conftest import index, store  # noqa: F401

from tests.features.seasons.conftest import school  # noqa: F401

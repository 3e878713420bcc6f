from tests.features.rosters.conftest import houses, kit, sam

__all__ = ["houses", "kit", "sam"]

from quidbot.features.rosters.finding import require_owner

__all__ = ["require_owner"]

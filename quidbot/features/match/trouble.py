from quidbot.features.match.outbox import bring_here

__all__ = ["bring_here"]

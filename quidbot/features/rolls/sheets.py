from quidbot.features.rolls.rolls import Cast

__all__ = ["Cast"]

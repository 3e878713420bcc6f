from quidbot.mechanics.odds import odds_json, odds_view

__all__ = ["odds_json", "odds_view"]

"""Leagues, glory and careers."""

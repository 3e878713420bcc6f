"""Until the last importer has moved to `posts`."""

from quidbot.features.match.posts import full_time as full_time

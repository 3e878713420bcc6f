"""`python -m tests.process.launch PORT ARGS...` is `quidbot ARGS...` against the stand-in."""

import os
import sys

HOST = "127.0.0.1"


def confine(port):
    """Point discord.py at the stand-in, and make this process unable to reach anything else."""

    def guard(event, args):
        if event in ("socket.connect", "socket.sendto") and args[1] != (HOST, port):
            raise PermissionError(f"{args[1]} is not the stand-in")
        if event in ("socket.getaddrinfo", "socket.gethostbyname") and args[0] != HOST:
            raise PermissionError(f"{args[0]} is not the stand-in")

    sys.addaudithook(guard)

    import discord
    import yarl

    discord.http.Route.BASE = f"http://{HOST}:{port}/api"
    discord.Asset.BASE = f"http://{HOST}:{port}/cdn"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{HOST}:{port}/gateway")


if __name__ == "__main__":
    confine(int(sys.argv.pop(1)))

    from quidbot.cli import main
    from quidbot.features.match import opening

    if seed := os.environ.get("DICE_SEED"):
        opening.new_seed = lambda: seed

    main()

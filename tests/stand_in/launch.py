"""`python -m tests.stand_in.launch PORT` is `oddsmith serve`, pointed at the stand-in."""

import sys


def addresses(port):
    """Return where the library keeps each of Discord's addresses, and what to put there."""
    import yarl
    from discord.gateway import DiscordWebSocket
    from discord.http import Route

    return [
        (Route, "BASE", f"http://127.0.0.1:{port}"),
        (DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(f"ws://127.0.0.1:{port}/gateway")),
    ]


# Workers import this module too, and must not load the library.
if __name__ == "__main__":
    from bot.cli import main

    for owner, name, address in addresses(int(sys.argv[1])):
        assert hasattr(owner, name), f"discord.py no longer has {name}"
        setattr(owner, name, address)
    sys.exit(main(["serve"]))

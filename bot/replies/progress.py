"""How far a long run has come, as a line of text."""

_WIDTH = 20


def progress_bar(done: int, total: int) -> str:
    share = min(1.0, done / max(1, total))
    filled = int(share * _WIDTH)
    return f"{'█' * filled}{'░' * (_WIDTH - filled)} {int(share * 100)}% ({done:,} of {total:,})"

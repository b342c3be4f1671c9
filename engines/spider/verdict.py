"""Plain words for a stroke of luck."""

from typing import NamedTuple

# The share of deals that are at least as extreme, below which luck earns each phrase. Four deals
# in five fall in neither tenth, and are ordinary.
_PHRASES = ((0.001, "Remarkably {}"), (0.025, "Unusually {}"), (0.1, "On the {} side"))


class Standing(NamedTuple):
    """The shares of all deals that are luckier than this one, level with it, and less lucky."""

    better: float
    same: float
    worse: float

    @property
    def verdict(self) -> str:
        """Judge by the deals that do at least as well, or as badly. Ties never make luck rare."""
        for share, word in ((self.better, "lucky"), (self.worse, "unlucky")):
            for limit, phrase in _PHRASES:
                if share + self.same < limit:
                    return phrase.format(word)
        return "Ordinary luck"

"""Spider solitaire: how lucky the cards seen so far have been."""

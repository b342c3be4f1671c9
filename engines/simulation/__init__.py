"""Real shuffles, counted: the generator, the compiled judge, and intervals."""

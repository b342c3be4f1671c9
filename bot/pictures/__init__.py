"""Pictures for replies. The modules here only describe them; `drawing` runs in a worker."""

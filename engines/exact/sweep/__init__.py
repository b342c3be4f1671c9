"""The sweep: exact answers about hands, found by going through the deck's classes of card."""

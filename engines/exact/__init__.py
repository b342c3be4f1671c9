"""The exact engines, and the planner that chooses among them."""

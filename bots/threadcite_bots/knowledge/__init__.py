"""Sets the team's index up from the settings: its connectors, its embedding model, and `ask --knowledge`'s own."""

"""How well passages are selected and answers are checked."""

"""How `setup` and `doctor` talk with the operator: printing diagnoses, asking questions, and filling in settings."""

"""What follows when a person edits or deletes a question."""

"""The checks that `doctor` and `setup` share. Each platform keeps its own beside its adapter."""

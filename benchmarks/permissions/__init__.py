"""Random workspaces, changes and questions, with each reply held against an independent model of the rules."""

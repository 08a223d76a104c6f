"""The team's index in the store: its records, its tables, and the SQL that differs between the databases."""

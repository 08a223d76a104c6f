"""Three workers on PostgreSQL, under kills, a freeze, a database restart and people's accidents."""

"""The `team_search` tool, and the connectors for folders, sites and Slack exports."""

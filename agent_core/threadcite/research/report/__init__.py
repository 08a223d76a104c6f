"""A research job's report, as Markdown and as an HTML page."""

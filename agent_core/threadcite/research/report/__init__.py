"""A research job's report, as Markdown, as an HTML page and as a Word document."""

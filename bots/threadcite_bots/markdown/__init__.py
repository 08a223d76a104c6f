"""Reading, laying out and splitting Markdown, shared by the platforms' renderers."""

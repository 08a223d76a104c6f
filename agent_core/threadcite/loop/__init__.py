"""One agent's run: build a prompt, call the model, run its tools, and repeat."""

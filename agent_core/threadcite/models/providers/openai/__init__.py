"""Our own light client for OpenAI's Chat Completions API."""

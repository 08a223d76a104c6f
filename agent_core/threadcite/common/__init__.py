"""Plumbing that knows nothing of the product: HTTP, web addresses, retry delays, and keeping secrets out of logs."""

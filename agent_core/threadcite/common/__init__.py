"""Plumbing that knows nothing of the product: HTTP, web addresses, and keeping secrets out of logs."""

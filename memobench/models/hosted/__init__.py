"""Models behind an HTTP API, called through litellm. Hosted judges use the same calls."""

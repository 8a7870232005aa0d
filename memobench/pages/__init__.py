"""The pages, for the service and for the report that is one file."""

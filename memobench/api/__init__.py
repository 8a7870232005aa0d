"""The workflows behind the commands and the service."""

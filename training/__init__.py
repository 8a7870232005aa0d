"""Training and measuring the default judge. Not part of the installed package."""

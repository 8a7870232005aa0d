"""Deciding on packs and models: `gate`, `compare`, and authoring packs."""

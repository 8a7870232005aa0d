"""Local models and judges, run on the workers of a Dask cluster."""

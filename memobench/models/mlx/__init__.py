"""Local models on MLX. `model`, `checkpoint`, `adapter` and `machine` import no MLX at the top."""

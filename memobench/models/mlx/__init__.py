"""Local models on MLX. `model`, `checkpoint`, `adapter` and `machine` import no MLX at the top."""

from memobench.models.mlx.file_limit import tolerate_low_file_limit

tolerate_low_file_limit()

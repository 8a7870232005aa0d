"""Every workaround for MLX on a Linux CPU. None of it is imported on Apple silicon or CUDA.

The mlx-cpu wheel has the reference BLAS and scalar `exp` and `tanh`, many times slower than
numpy's, and `mx.compile` calls a C++ compiler that users may lack. So mlx-lm loads the model, and
numpy does the costly arithmetic, in float32, directly on MLX's buffers.
"""

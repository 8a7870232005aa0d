"""Whatever answers a prompt: MLX models, litellm models and the baselines."""

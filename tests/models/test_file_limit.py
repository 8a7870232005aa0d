import resource
import subprocess
import sys


def test_mlx_lm_is_imported_under_a_low_limit_on_open_files():
    def limit():
        resource.setrlimit(resource.RLIMIT_NOFILE, (1024, 1024))

    command = [sys.executable, "-c", "import memobench.models.mlx.network"]
    done = subprocess.run(command, preexec_fn=limit, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr

"""Lets mlx-lm be imported under a low `ulimit -n`."""

import sys

# mlx_lm/utils.py sets this limit on open files as it is imported, and fails if it may not.
_WANTED = (2048, 4096)


def tolerate_low_file_limit() -> None:
    if sys.platform == "win32":
        return
    import resource

    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    if hard == resource.RLIM_INFINITY or hard >= _WANTED[1]:
        return
    set_limit = resource.setrlimit

    def within_reach(which: int, limits: tuple[int, int], /) -> None:
        too_high = (which, limits) == (resource.RLIMIT_NOFILE, _WANTED)
        set_limit(which, (hard, hard) if too_high else limits)

    resource.setrlimit = within_reach

from .router import try_out  # noqa: F401

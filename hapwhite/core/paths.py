API_PREFIX = "/api/"


def routed_path(path: str) -> str:
    """API paths work without their final slash, and with no redirect."""
    return f"{path}/" if path.startswith(API_PREFIX) and not path.endswith("/") else path

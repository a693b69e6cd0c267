from relays.presenters.wording import safe_name  # noqa: F401

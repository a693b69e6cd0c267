"""How the admin writes a time. It names its zone, which is the reader's."""

DATETIME_FORMAT = "j M Y, H:i T"
DATE_FORMAT = "j M Y"

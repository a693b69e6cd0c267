from matches.api.pictures import PNG, BoardPictureQuery, board_response  # noqa: F401

from hapwhite.core.refusals import BadInput


class InvalidCommand(BadInput):
    code = "invalid_command"
    detail = "That command is mistyped. Type ?help to see them all."
    attr = "text"

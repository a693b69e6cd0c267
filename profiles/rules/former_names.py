"""Takes a player out of stored JSON.

It goes by the fields that hold a username, and never looks inside a text: a player may be called "winner" or "Will".
"""

from dataclasses import dataclass
from typing import Any

_USERNAME_FIELDS = {
    *("username", "player", "players", "winner", "you", "by", "invited_by", "made_by", "waiting_for", "not_ready"),
    *("advanced", "creator", "organizers", "commentators", "opponent", "mentions"),
}
_FIELDS_KEYED_BY_USERNAME = {"tiles", "odds", "score", "display_names"}
_DISPLAY_NAME_OF = {"display_name": "username", "winner_display_name": "winner"}
_SERVERS_SENTENCES = {"reply", "warnings", "not_undone", "summary", "notes", "buttons"}


@dataclass(frozen=True)
class FormerName:
    username: str
    new_username: str
    new_display_name: str

    def out_of_json(self, value: Any, field: str = "") -> Any:
        """Returns a copy."""
        if isinstance(value, dict):
            return self._out_of_object(value, field)
        if isinstance(value, list):
            return [self.out_of_json(each, field) for each in value]
        return self.new_username if field in _USERNAME_FIELDS and value == self.username else value

    def out_of_answer(self, answer: Any) -> Any:
        """One that tells of the player also loses the server's sentences, which may hold any name that they had."""
        new = self.out_of_json(answer)
        return answer if new == answer else _without_sentences(new)

    def _out_of_object(self, old: dict[str, Any], field: str) -> dict[str, Any]:
        if field in _FIELDS_KEYED_BY_USERNAME and self.username in old:
            own = self.new_display_name if field == "display_names" else old[self.username]
            return dict((self.new_username, own) if key == self.username else (key, old[key]) for key in old)
        new = {key: self.out_of_json(each, key) for key, each in old.items()}
        for shown, username in _DISPLAY_NAME_OF.items():
            if shown in old and old.get(username) == self.username:
                new[shown] = self.new_display_name
        return new


def _without_sentences(value: Any, field: str = "") -> Any:
    if field in _SERVERS_SENTENCES and isinstance(value, str | list):
        return type(value)()
    if isinstance(value, dict):
        return {key: _without_sentences(each, key) for key, each in value.items()}
    return list(map(_without_sentences, value)) if isinstance(value, list) else value

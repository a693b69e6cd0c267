"""Plays Isinglass through the API, knowing only what a player is shown."""

SESSIONS = "isinglass/sessions/"


def greedy(view):
    board = view["board"]
    if board["start"] is None:
        return {"action": "start", "cell": board["starts"][0]}
    return {"action": "dye", "cell": max(board["choices"], key=lambda choice: len(choice["gains"]))["cell"]}


def wasteful(view):
    return greedy(view) if view["board"]["start"] is None else {"action": "randomize"}


class Sitting:
    """One caller's session. `view` is the last answer."""

    def __init__(self, caller, view):
        self.caller, self.view = caller, view
        self.path = f"{SESSIONS}{view['id']}/"

    @classmethod
    def start(cls, caller, **body):
        return cls(caller, caller.post(SESSIONS, body))

    def read(self, part="", **params):
        return self.caller.get(self.path + part, **params)

    def move(self, body, **options):
        self.view = self.caller.post(f"{self.path}moves/", body, **options)
        return self.view

    def refused(self, body, **options):
        return self.caller.refused("POST", f"{self.path}moves/", body, **options)

    def abandon(self):
        self.view = self.caller.post(f"{self.path}abandon/")
        return self.view

    def play_board(self, choose=greedy):
        """Returns the moves made."""
        moves, number = [], self.view["board"]["number"]
        while self.view["board"] and self.view["board"]["number"] == number:
            moves.append(choose(self.view))
            self.move(moves[-1])
        return moves

    def play_out(self, choose=greedy):
        while self.view["board"]:
            self.play_board(choose)
        return self.view

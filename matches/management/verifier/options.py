from matches.management.verifier.claims import Claim
from matches.rules.option_kinds import Kind, OneOf, Seconds, SecondsOrNone, Split, Switch
from matches.rules.options import Options, options_in_play

# A record may leave out any other, which then has its usual value.
OPTIONS_OF_VERSION_1 = ("rounds", "penalty_seconds", "solve_seconds", "move_seconds", "house_pace")


def read_options(options: Claim, *, with_house: bool) -> Options:
    in_play = options_in_play(with_house=with_house)
    recorded = [name for name in in_play if name in OPTIONS_OF_VERSION_1 or options.has(name)]
    return Options.read({name: _value(options[name], in_play[name].kind) for name in recorded})


def _value(claim: Claim, kind: Kind) -> object:
    match kind:
        case Seconds():
            return claim.whole()
        case SecondsOrNone(low, high):
            return None if claim.value is None else claim.whole(low, high)
        case Switch():
            claim.require(isinstance(claim.value, bool), "is neither true nor false")
            return claim.value
        case OneOf(names):
            return claim.one_of(list(names))
        case Split(total):
            sizes = [size.whole(1, total) for size in claim.items()]
            claim.require(sum(sizes) == total, f"does not add up to {total} cards")
            return sizes

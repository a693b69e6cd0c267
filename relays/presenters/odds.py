"""The replies to ?odds and ?analysis."""

from matches.presenters.analysis import why_no_analysis
from matches.presenters.matches import has_its_tiles
from matches.presenters.odds import PERFECT_PLAY, percent
from matches.presenters.pictures import paths
from matches.presenters.shapes import MatchView
from matches.rules.options import Options
from matches.rules.phases import OVER
from relays.presenters.wording import Reply, names_in


def odds_reply(view: MatchView) -> Reply:
    if not view["odds"]:
        if view["phase"] in OVER:
            return Reply(
                view["why_no_odds"] or "There are no odds without the tiles, and this match ended before them."
            )
        return Reply(view["why_no_odds"] or "There are no odds without the tiles, and they have not been awarded.")
    chances = ", ".join(f"{name} {percent(view['odds'][username])}" for username, name in names_in(view).items())
    if view["phase"] in OVER:
        return Reply(f"The match is over. The last odds, with perfect play: {chances}. Type ?analysis to see why.")
    when = f"After round {len(view['rounds'])}" if view["rounds"] else "With these tiles"
    return Reply(f"{when}: {chances}. {PERFECT_PLAY}")


def analysis_reply(view: MatchView) -> Reply:
    """A message is answered under its match's lock, so the solving is left to whoever fetches the picture."""
    why = why_no_analysis(
        is_over=view["phase"] in OVER,
        has_odds=Options.read(view["options"]).has_odds,
        has_tiles=has_its_tiles(view),
    )
    if why:
        return Reply(why)
    text = "Here is how the chance of winning moved from the tiles to the end, and whom each part of the match helped."
    return Reply(text, image=paths.analysis(view["id"]))

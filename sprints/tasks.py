from hapwhite.core.jobs import job
from sprints.services import interruptions


@job("sprints.replace_interrupted_boards", slow=True)
def replace_interrupted_boards(_: str) -> None:
    interruptions.replace_interrupted_boards()

import asyncio

from hapwhite.server.callers import Caller
from hapwhite.server.turns import Turns


def served(requests, *, threads=1, cancelled=()):
    """A request is its address's letter, its caller's letter and a number. All arrive at once."""
    order, turns = [], Turns(threads)

    async def serve(request):
        async with turns.taken_by(Caller(*request[:2])):
            order.append(request)
            await asyncio.sleep(0)
            await asyncio.sleep(0)

    async def serve_all():
        tasks = {request: asyncio.create_task(serve(request)) for request in requests.split()}
        await asyncio.sleep(0)
        for request in cancelled:
            tasks[request].cancel()
        async with asyncio.timeout(30):
            await asyncio.wait(tasks.values())

    asyncio.run(serve_all())
    return " ".join(order)


def test_callers_at_one_address_take_turns():
    assert served("Aa1 Aa2 Aa3 Ab1 Ab2 Ac1") == "Aa1 Ab1 Ac1 Aa2 Ab2 Aa3"


def test_many_accounts_at_one_address_win_no_more_turns():
    assert served("Aa1 Ab1 Ac1 Ad1 Be1 Be2") == "Aa1 Be1 Ab1 Be2 Ac1 Ad1"


def test_a_second_thread_is_left_to_another_caller():
    assert served("Aa1 Aa2 Aa3 Ab1", threads=2) == "Aa1 Ab1 Aa2 Aa3"


def test_a_request_that_is_given_up_frees_its_place_or_its_thread():
    assert served("Aa1 Aa2 Ab1 Bc1 Aa3", cancelled=["Aa1", "Aa2", "Bc1"]) == "Aa1 Ab1 Aa3"

import asyncio
from collections import Counter
from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from bot.turns import Claim, FairTurns, Newest, OvertakenError


async def test_places_go_round_the_people_and_then_to_automatic_work():
    turns, order = FairTurns(places=0), []

    async def take(name, claim):
        async with turns.of(claim):
            order.append(name)

    wanted = [("x", Claim(9, is_automatic=True)), *[("a", Claim(1))] * 3, *[("b", Claim(2))] * 2]
    tasks = [asyncio.create_task(take(*each)) for each in wanted]
    await asyncio.sleep(0)
    turns.add_places(1)
    await asyncio.gather(*tasks)
    assert "".join(order) == "ababax"


@given(st.lists(st.tuples(st.integers(1, 4), st.booleans(), st.none() | st.integers(0, 6))))
def test_no_place_is_lost_or_exceeded_whoever_gives_up(requests):
    async def run():
        turns, inside = FairTurns(places=3, each=2), Counter()

        async def take(claim):
            async with turns.of(claim):
                inside[claim.person_id] += 1
                try:
                    assert inside.total() <= 3
                    assert inside[claim.person_id] <= 2
                    await asyncio.sleep(0)
                finally:
                    inside[claim.person_id] -= 1

        tasks = [asyncio.create_task(take(Claim(*request[:2]))) for request in requests]
        for step in range(7):
            await asyncio.sleep(0)
            for task, (*_, gives_up_at) in zip(tasks, requests, strict=True):
                if gives_up_at == step:
                    task.cancel()
        for task in tasks:
            with suppress(asyncio.CancelledError):
                await task
        async with turns.of(Claim(1)), turns.of(Claim(1)), turns.of(Claim(2)):
            pass

    asyncio.run(asyncio.wait_for(run(), 30))


async def test_of_those_that_wait_only_the_newest_goes_on():
    newest, done = Newest(), []

    async def change(number):
        with suppress(OvertakenError):
            async with newest.of("message"):
                await asyncio.sleep(0)
                done.append(number)

    await asyncio.gather(*map(change, range(5)))
    assert done == [0, 4]

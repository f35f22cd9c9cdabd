"""One game on both platforms, played against real `ghostdice run` processes."""

import re
from contextlib import asynccontextmanager

import pytest

from tools.harness.bot_process import BotProcess, running
from tools.harness.redis_server import RedisCluster, RedisServer
from tools.harness.rooms import MatrixRoom, TelegramRoom, link
from tools.harness.synapse import PASSWORD
from tools.harness.waiting import until

YUNA = "/참가 유나 근 15 체 12 민 16 지 13 혜 9 매 8"
REN = "!join Ren str 8 con 12 dex 16 int 15 wis 13 cha 9"


@pytest.fixture(params=[RedisServer, RedisCluster])
def redis(request):
    with request.param() as server:
        yield server


@asynccontextmanager
async def slot_on_the_move(redis, campaign):
    """On a cluster, the campaign's keys are split between two nodes until the bot has run into that."""
    if not isinstance(redis, RedisCluster):
        yield
        return
    key = f"{{{campaign}}}"
    source = redis.node_of(key)
    assert source.command("KEYS", f"*{key}*")
    with redis.moving_slot(key):
        yield
        await until(lambda: {"errorstat_ASK", "errorstat_TRYAGAIN"} & set(source.command("INFO")), "a redirection")
    assert not source.command("KEYS", f"*{key}*")


def rolls(room):
    """The number and the die of each roll that the room was shown."""
    return [found for text in room.texts for found in re.findall(r"^🎲 (#\d+) .*\nd10 (\[\d+\])", text)]


async def test_two_processes_play_one_game_through_redis(redis, api, synapse, matrix_user, tmp_path):
    settings = api.environment | synapse.bot_environment() | {"GHOSTDICE_REDIS_URL": redis.url}
    settings["GHOSTDICE_LEASE_SECONDS"] = "3"  # which a restart after a kill waits out
    bots = [BotProcess(tmp_path / platform, settings, only=platform) for platform in ("telegram", "matrix")]
    aramaki, yuna = api.user("아라마키"), api.user("유나")
    batou, ren = await matrix_user("Batou"), await matrix_user("Ren")

    async with running(*bots):
        # The GM starts on Telegram in Korean, links an English room on Matrix, and appoints a second GM there.
        telegram = TelegramRoom(api.group("부두", aramaki, yuna))
        matrix = await MatrixRoom.open(settings["GHOSTDICE_MATRIX_USER"], batou, ren, name="Docks", encrypted=True)
        await telegram.ask(aramaki, "/start ko")
        await link(telegram, aramaki, matrix, batou)
        await matrix.ask(batou, "!lang en")
        await telegram.say(aramaki, "/gm Batou")
        await matrix.expect("Batou is now a GM")
        await telegram.ask(yuna, YUNA)
        await matrix.ask(ren, REN)

        # A move on Telegram shows in both rooms, each in its language.
        assert "#1 유나 · 근거리 공격" in (await telegram.ask(yuna, "근거리 공격 +근")).text
        await matrix.expect("#1 유나 · Melee", "+1 STR")

        # Something doubtful on Matrix: a player may not answer, and the GM does so with a Telegram button.
        await matrix.say(ren, "Can I search the room for clues?")
        question = await telegram.expect("❓ Ren")
        campaign = question.buttons["상황 파악"].partition(":")[0]
        assert "마스터" in await telegram.refusal_of(yuna, question, "상황 파악")
        async with slot_on_the_move(redis, campaign):
            question.tap(aramaki, "상황 파악")
        await telegram.expect("#2 Ren · 상황 파악")
        await matrix.expect("#2 Ren · Discern")
        await matrix.edited(await matrix.expect("❓ Ren"), "✔ Discern")

        # The other way round: the second GM answers by reaction.
        await telegram.say(yuna, "문을 살펴봐도 될까요?")
        question = await matrix.expect("❓ 유나")
        assert "for the GM" in await matrix.refusal_of(ren, question, "Discern")
        await matrix.choose(batou, question, "Discern")
        await matrix.expect("#3 유나 · Discern")
        await telegram.expect("#3 유나 · 상황 파악")

        # Both processes are killed with a question open. It is answered while they are down.
        await matrix.say(ren, "Can I search the desk for clues?")
        question = await matrix.expect("❓ Ren", "desk")
        await telegram.expect("❓ Ren", "desk")
        for room, gm in ((telegram, aramaki), (matrix, batou)):
            await room.catch_up(gm)  # a kill between a send and its cursor may repeat that message on Telegram
    await matrix.choose(batou, question, "Discern")

    async with running(*bots):
        await matrix.expect("#4 Ren · Discern")
        await telegram.expect("#4 Ren · 상황 파악")
        assert "#5 유나 · 해킹" in (await telegram.ask(yuna, "해킹")).text
        await matrix.expect("#5 유나 · Hack")
        assert [await bot.stop() for bot in bots] == [0, 0]

    assert [number for number, _ in rolls(telegram)] == ["#1", "#2", "#3", "#4", "#5"]
    assert rolls(matrix) == rolls(telegram)
    for bot in bots:
        assert not re.search(f"ERROR|{api.token}|{PASSWORD}|syt_", bot.log), bot.log


async def test_one_process_serves_both_platforms_from_sqlite(api, synapse, matrix_user, tmp_path):
    settings = api.environment | synapse.bot_environment()
    batou, yuna = await matrix_user("Batou"), api.user("유나", language="ko")

    async with BotProcess(tmp_path, settings) as bot:
        matrix = await MatrixRoom.open(settings["GHOSTDICE_MATRIX_USER"], batou)
        telegram = TelegramRoom(api.group("부두", yuna))
        await matrix.ask(batou, "!start en")
        await link(matrix, batou, telegram, yuna)
        await telegram.ask(yuna, YUNA)
        await matrix.ask(batou, "!npc 경비원 hp 12 d8")
        await telegram.say(yuna, "경비원에게 주먹을 날린다")
        await telegram.expect("#1 유나 · 근거리 공격 → 경비원")
        await matrix.expect("#1 유나 · Melee → 경비원")

        # The operator's commands work beside the running bot.
        status, findings = await bot.command("doctor")
        assert status == 0, findings
        assert {line[0] for line in findings.splitlines()} == {"✔"}, findings
        assert all(each in findings for each in (api.bot.username, matrix.bot, "ghostdice.sqlite3")), findings
        assert (await bot.command("gm", telegram.id, yuna.account))[0] == 0
        assert "#2" in (await telegram.ask(yuna, "/피해 경비원 1")).text
        await matrix.expect("유나 is now a GM")
        assert await bot.stop() == 0

    assert not re.search(f"ERROR|{api.token}|{PASSWORD}|syt_", bot.log + findings), bot.log

"""What each command reads as."""

import unicodedata

import pytest

from adapters.table.commands import COMMANDS
from engine import commands as do
from engine.assets import Boost, Until
from engine.pack.effects import Status
from engine.tags import Tags
from parser.commands.builders.recap import Period, Unit
from parser.commands.builders.reminders import Schedule
from parser.commands.builders.rolling import OddsQuery
from tests.parser.commands import table as at
from tests.parser.commands.table import (
    DRONE,
    DRONE2,
    GM,
    GUARD,
    LAG,
    PLAYER,
    REN,
    RENA,
    SPARE,
    TANK,
    YUNA,
    read_command,
)

SCORES = {"str": 8, "con": 9, "dex": 12, "int": 13, "wis": 15, "cha": 16}


def rows(table):
    return pytest.mark.parametrize(("text", "wanted"), table.items(), ids=list(table))


@rows(
    {
        "/roll": "roll",
        "  !ROLL 2d6": "roll",
        "／ｒｏｌｌ": "roll",
        "/ roll d6": "roll",
        "/roll2d6": "roll",
        "/roll@ghostdice_bot d6": "roll",
        "\u200e/굴림2d6": "roll",
        unicodedata.normalize("NFD", "!굴림 d6"): "roll",
        "/세션 끝": "endsession",
        "/end Ren": "end",
        "/연결끊기": "unlink",
        "/연결": "link",
        "/rollback": None,
        "/set_timer": None,
        "/start2": None,
        "/help-me": None,
        "/방송": None,
        "/as/if": None,
        "// roll": None,
        "!!! help": None,
        "3 guards come in": None,
        "roll 2d6": None,
        "/": None,
        "": None,
    }
)
def test_command_names(text, wanted):
    assert COMMANDS.reader.command_in(text) == wanted


@rows(
    {
        "/join Mika": do.Join("Mika", may_be_second=True),
        "/참가 미카 매16 혜15 지13 민12 체력9 근8": do.Join("미카", SCORES, may_be_second=True),
        "/join Mika Aoi 8 9 12 13 15 16 base 8 d8": do.Join(
            "Mika Aoi", SCORES, base_hp=8, damage="d8", may_be_second=True
        ),
        "/join “R9 [시제]” 해커 장갑 1": do.Join("R9 [시제]", character_class="hacker", armor=1, may_be_second=True),
        "/join Sniper sniper": do.Join("Sniper", character_class="sniper", may_be_second=True),
        "/join 기체X1": do.Join("기체X1", may_be_second=True),
        "/gear": YUNA,
        "/레벨업 +민": do.LevelUp(YUNA, "dex"),
        "/bond Ren a  Good\u202e friend": do.WriteBond(YUNA, REN, "a Good friend"),
        "/인연 Ren은 내 은인이다": do.WriteBond(YUNA, REN, "Ren은 내 은인이다"),
        "/bond I doubt Rena": do.WriteBond(YUNA, RENA, "I doubt Rena"),
        "/해소 Ren 2": do.ProposeResolving(YUNA, REN, 2),
        "/gear Revolver": do.AddItem(YUNA, "Revolver", at.PACK.items["revolver"].tags),
        "/gear revolver:": do.AddItem(YUNA, "revolver"),
        "/장비 비상 식량": do.AddItem(YUNA, "비상 식량"),
        "/장비 Ren의 사진": do.AddItem(YUNA, "Ren의 사진"),
        "/장비 석궁 중거리, 발수 2": do.AddItem(YUNA, "석궁", Tags(ranges=("near",), ammo=2)),
        '/gear "Mk 2: Hornet": far': do.AddItem(YUNA, "Mk 2: Hornet", Tags(ranges=("far",))),
        "/버리기 권총을": do.DropItem(YUNA, at.PISTOL),
        "/give pistol to Ren": do.GiveItem(YUNA, at.PISTOL, REN),
        "/주기 Ren에게 권총": do.GiveItem(YUNA, at.PISTOL, REN),
        "/use 구급팩": do.UseItem(YUNA, at.MEDKIT),
        "/use Ren medkit": do.UseItem(YUNA, at.MEDKIT, REN),
        "/spend": do.Spend(YUNA),
        "/예비 방어 빈틈 Ren": do.Spend(YUNA, "defend", "opening", REN),
        "/spend halve #7": do.Spend(YUNA, "defend", "halve", blow=7),
        "/spend hack impair Ren 렉": do.Spend(YUNA, "hack", "impair", REN, "int"),
        "/odds": OddsQuery(YUNA),
        "/확률 위험돌파+민 -1": OddsQuery(YUNA, "defy_danger", "dex", -1),
        "/odds shoot 경비원": OddsQuery(YUNA, "shoot", target=GUARD),
        "/odds aid Ren": OddsQuery(YUNA, "aid", target=REN),
        "/recap three days": Period(Unit.DAYS, 3),
        "/요약 사흘": Period(Unit.DAYS, 3),
        "/undo": do.Undo(),
        "/취소 12번": do.Undo(12),
        "/amend #3 −1 defy_danger +con": do.Amend(3, -1, "defy_danger", "con"),
    }
)
def test_a_players_commands(text, wanted):
    assert read_command(text, PLAYER) == wanted


@rows(
    {
        "/피해 유나에게 2d4+1 관통 2": do.Damage((YUNA,), "2d4+1", piercing=2),
        "/damage 유나, Ren and Rena 3 ignoring armour": do.Damage((YUNA, REN, RENA), "3", ignores_armor=True),
        "/피해 유나와 Ren 1d6 1 piercing": do.Damage((YUNA, REN), "1d6", piercing=1),
        "/damage all 2": do.Damage(at.EVERYONE, "2"),
        "/damage 4 to Ren": do.Damage((REN,), "4"),
        "/damage Ren 전차": do.Damage((REN,), source=TANK),
        "/damage Ren 전차 -1d4": do.Damage((REN,), "-1d4", TANK),
        "/치유 전원 d6": do.Heal(at.EVERYONE, "d6"),
        "/debility Ren 얼떨떨": do.Debilitate((REN,), "int"),
        "/debility Ren dex": do.Debilitate((REN,), "dex"),
        "/cure Ren": do.Cure((REN,)),
        "/복구 Ren을 기업의 부탁": do.Revive(REN, "기업의 부탁"),
        "/청산 Ren 2": do.PayDebt(REN, 2),
        "/다음 Ren -2 해킹에": do.GrantBonus((REN,), Boost(-2, move="hack")),
        "/ongoing Ren 1": do.GrantBonus((REN,), Boost(1), Until()),
        "/ongoing Ren +1d4 damage until damage": do.GrantBonus((REN,), Boost(damage="+1d4"), Until(hurt=True)),
        "/ongoing Ren +1 until damage control": do.GrantBonus((REN,), Boost(1), Until(label="damage control")),
        "/계속 Ren +1 피해까지": do.GrantBonus((REN,), Boost(1), Until(hurt=True)),
        "/계속 Ren +1 해킹하는 동안": do.GrantBonus((REN,), Boost(1), Until(stops="hack")),
        "/계속 Ren -1 사격 비가 그칠 때까지": do.GrantBonus(
            (REN,), Boost(-1, move="shoot"), Until(label="비가 그칠 때")
        ),
        "/end Ren": do.EndBonus((REN,)),
        "/해제 Ren 새벽까지": do.EndBonus((REN,), "새벽"),
        "/tech 유나 사격 보정: +1 사격, 비용 2": do.GrantTech(YUNA, "사격 보정", Boost(1, move="shoot"), 2),
        "/tech Ren Ambush +1d4 damage tactical": do.GrantTech(REN, "Ambush", Boost(damage="+1d4"), tactical=True),
        "/경험치 전원": do.AwardXp(at.EVERYONE, 1),
        "/xp Ren -2": do.AwardXp((REN,), -2),
        "/설정 Ren 체력 14": do.SetScore(REN, "con", 14),
        "/설정 Ren 기본 HP 8": do.SetNumber(REN, "base_hp", 8),
        "/set Ren points 3": do.SetNumber(REN, "tech_points", 3),
        "/set Ren level to 3": do.SetNumber(REN, "level", 3),
        "/set Ren damage d8+1": do.SetDamage(REN, "d8+1"),
        '/set Ren name "Ren Two"': do.Rename(REN, "Ren Two"),
        "/set Ren status brain_dead": do.ForceStatus(REN, Status.BRAIN_DEAD),
        "/적 저격병 체력 5 장갑 1 d8": do.AddNpc("저격병", 5, 1, "d8"),
        "/npc Heavy Walker hp9 2d6: heavy, armor 3": do.AddNpc("Heavy Walker", 9, 3, "2d6", Tags(marks=("heavy",))),
        "/npc thug 2 hp 4 prepare": do.AddNpc("thug 2", 4, prepare=True),
        "/npc 폭력배x3": do.AddNpc("폭력배", count=3),
        "/적 전투 의체 2명": do.AddNpc("전투 의체", count=2),
        "/거리 경비원 전차 한걸음": do.SetRange((GUARD, TANK), "close"),
        "/remove 경비원": do.Remove((GUARD,)),
        "/remove all": do.Remove(tuple(npc.id for npc in GM.game.npcs)),
        "/ongoing Ren +1 해킹을 중단할 때까지": do.GrantBonus((REN,), Boost(1), Until(stops="hack")),
        "/퇴장 경보": do.SetClock("경보", size=0),
        "/clock 경보+1": do.SetClock("경보", ticks=1),
        "/시계 증원 도착 6칸": do.SetClock("증원 도착", 6),
        "/scene Pier 9: Dawn": do.StartScene("Pier 9: Dawn"),
        "/세션끝": do.EndSession(),
        "/call all discern +1": do.Call(at.EVERYONE, do.Attempt("discern", modifiers=(do.Modifier("+1"),))),
        "/판정 Ren 사격 전차": do.Call((REN,), do.Attempt("shoot", target=TANK)),
        "/remind America/New_York 22:30-7 2d": Schedule(2880, (1350, 420), "America/New_York"),
        "/알림 1시간 30분 23시부터 8시까지": Schedule(90, (1380, 480)),
        "/remind off": Schedule(0),
    }
)
def test_the_gms_commands(text, wanted):
    assert read_command(text, GM) == wanted


@rows(
    {
        "관통 1 발수 3": Tags(piercing=1, ammo=3),
        "1 piercing, +1 damage, Near, far": Tags(ranges=("near", "far"), piercing=1, damage="+1"),
        "피해 1d4, 장갑무시, 정밀": Tags(damage="+1d4", ignores_armor=True, marks=("precise",)),
        "장갑 2, 장갑 +1": Tags(armor=2, extra_armor=1),
        "3회분, 치유 4, 약화 치료": Tags(uses=3, heals="4", cures=True),
        "대비 독 가스, covers Falls": Tags(covers=("독 가스", "Falls")),
        "close to Broken, 시끄러움,": Tags(notes=("close to Broken", "시끄러움")),
    }
)
def test_tags(text, wanted):
    assert read_command(f"/gear thing: {text}", PLAYER).tags == wanted


@rows(
    {
        "/damage Rena 3": do.Damage((RENA,), "3"),
        "/damage ren3": do.Damage((REN,), "3"),
        "/damage 드론 2": do.Damage((DRONE,), "2"),
        "/damage 드론 2d6": do.Damage((DRONE,), "2d6"),
        "/damage 드론2 2": do.Damage((DRONE2,), "2"),
        "/damage 드론 2 2": do.Damage((DRONE2,), "2"),
        "/damage b7 (대역) 3": do.Damage((SPARE,), "3"),
        '/damage "B7 (대역)" 3': do.Damage((SPARE,), "3"),
        "/debility 렉 렉": do.Debilitate((LAG,), "int"),
        "/cure 렉": do.Cure((LAG,)),
        "/cure Ren 렉": do.Cure((REN,), "int"),
    }
)
def test_awkward_names(text, wanted):
    assert read_command(text, GM) == wanted


@pytest.mark.parametrize("name", ["Hack", "all", "DEX", "근", "피해", "until", "d6", "7", "Near", "관통 1"])
def test_a_name_may_be_any_other_word(name):
    context = at.seat(gm=True, game=at.Game(figures=[at.character(YUNA, name), at.character(REN, "Ren")]))
    assert read_command(f"/damage {name} d6 관통 1", context) == do.Damage((YUNA,), "d6", piercing=1)
    assert read_command(f"/call {name} hack +dex", context) == do.Call((YUNA,), do.Attempt("hack", "dex"))
    assert read_command(f"/set {name} 근 9", context) == do.SetScore(YUNA, "str", 9)


@rows(
    {
        "/use Ren medkit 유나": do.UseItem(REN, at.RENS_MEDKIT, YUNA),
        "/use medkit Ren": do.UseItem(YUNA, at.MEDKIT, REN),
        "/gear Ren에게 밧줄": do.AddItem(REN, "밧줄"),
        "/levelup Ren con": do.LevelUp(REN, "con"),
        "/spend Ren defend halve": do.Spend(REN, "defend", "halve"),
        "/odds Ren shoot": OddsQuery(REN, "shoot"),
        "/odds shoot Ren": OddsQuery(REN, "shoot"),
        "/bond Ren 유나 owes me": do.WriteBond(REN, YUNA, "owes me"),
        "/bond Ren Ren owes me": do.WriteBond(YUNA, REN, "Ren owes me"),
        "/resolve Ren": do.ProposeResolving(YUNA, REN),
    }
)
def test_a_gm_who_also_plays_acts_for_whoever_is_named_first(text, wanted):
    assert read_command(text, at.seat(YUNA, gm=True)) == wanted


def test_gear_that_a_player_gives_another_sheet_does_not_land_on_their_own():
    assert read_command("/gear Ren lamp", PLAYER) == do.AddItem(REN, "lamp")


@rows(
    {
        "/sheet": {},
        "/sheet @ghostdice_bot": {},
        "/시트 경비원": {"FIGURE": str(GUARD)},
        "/일행": {},
        "/pending": {},
        "/recap": {},
        "/규칙 뇌사 판정": {"TOPIC": "brain_death"},
        "/rules classes": {"TOPIC": "classes"},
        "/help /장비": {"SLASH": "", "COMMAND": "gear"},
        "/start 한국어": {"LANGUAGE": "ko"},
        "/start promo_77": {"TEXT": "promo_77"},
        "/부재": {},
        "/나는 Ren": {"TEXT": "Ren"},
        "/액션 삭제 사격": {"REMOVE": "", "ANY_MOVE": "shoot"},
        "/move hack": {"ANY_MOVE": "hack"},
        "/룰팩 던전 월드": {"TEXT": "던전 월드"},
        "/as Ren I shoot.": {"CHARACTER": str(REN), "TEXT": "I shoot."},
        "/닫기 Ren": {"CHARACTER": str(REN)},
        "/away Ren off": {"CHARACTER": str(REN), "SWITCH": "off"},
        "/gm @ren_bot": {"TEXT": "@ren_bot"},
        "/gm remove Ren": {"REMOVE": "", "TEXT": "Ren"},
        "/모드 명시": {"MODE": "explicit"},
        "/lang English": {"LANGUAGE": "en"},
        "/사담방 켜기": {"SWITCH": "on"},
        "/relay off": {"SWITCH": "off"},
        "/기록 한달": {"KEEPING": "month"},
        "/teach": {},
        "/teach light up hack and slash": {"WORDING": "light up", "MOVE": "melee"},
        "/학습 뒷북 없음": {"WORDING": "뒷북", "NOTHING": ""},
        "/잊기 뒷북": {"TEXT": "뒷북"},
        "/link Ab3-x9": {"TEXT": "Ab3-x9"},
        "/unlink 2": {"NUMBER": "2"},
        "/방": {},
    }
)
def test_the_parts_that_a_handler_reads_itself(text, wanted):
    assert {word.terminal: word.value for word in read_command(text, GM).words} == wanted

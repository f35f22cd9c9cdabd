"""Advice that a campaign is given once, at the moment when it is of use."""

from msgspec.structs import replace

from adapters.campaign.changes import Changes
from adapters.campaign.dice import SeededDice
from adapters.campaign.model import Campaign, Tip
from adapters.campaign.records import TipGiven, fold_records
from engine.commands import AddNpc, Petition
from engine.deciding import decide
from parser.mode import Mode

_SECONDS_BEFORE_TRUST = 3600


def trust_would_help(campaign: Campaign, now: int) -> bool:
    """Whether a ruling has waited long for the GM, at a table that has not heard of the mode `trust`."""
    if campaign.options.mode is not Mode.NATURAL or Tip.TRUST in campaign.tips:
        return False
    rulings = (campaign.waits[prompt.id] for prompt in campaign.game.prompts if prompt.is_ruling)
    return any(now - wait.asked >= _SECONDS_BEFORE_TRUST for wait in rulings)


def offer_trust(changes: Changes) -> None:
    campaign = changes.campaign
    if trust_would_help(campaign, changes.now):
        actor, unused_dice = campaign.actor(campaign.gms[0], campaign.seats[0].language), SeededDice(b"", 0, "")
        offer = decide(changes.pack, campaign.game, actor, Petition(Tip.TRUST, {}, optional=True), unused_dice)
        changes.record(None, offer.entry, TipGiven(Tip.TRUST))


def warn_of_open_numbers(changes: Changes, typed: AddNpc) -> None:
    """For an NPC that was just added where players read. The tip joins its record, and so costs no message."""
    if (typed.hp, typed.armor, typed.damage) == (None, None, None) or Tip.HIDDEN_NUMBERS in changes.campaign.tips:
        return
    last, given = changes.records[-1], (TipGiven(Tip.HIDDEN_NUMBERS),)
    fold_records(changes.campaign, [replace(last, entry=None, campaign_events=given)])
    changes.records[-1] = replace(last, campaign_events=(*last.campaign_events, *given))

"""Mentions of people, as the names of their characters."""

from adapters.campaign.model import Campaign
from adapters.platform.events import Message
from parser.commands.message_text import MessageText
from parser.text.normalising import replaced


def with_character_names(message: Message, campaign: Campaign) -> MessageText:
    """A mention of someone who has a character is that character's name."""
    changes, done = [], 0
    for mention in message.mention_spans:
        player = campaign.player_with(mention.account)
        character = campaign.game.played_by(player.id) if player else None
        if character and done <= mention.start < mention.end <= len(message.text):
            changes.append((mention.start, mention.end, character.name))
            done = mention.end
    return MessageText(*replaced(message.text, message.formatting, changes))

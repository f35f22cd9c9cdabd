"""What the room reads after one message."""


async def reply(room, name, text):
    return "\n".join(each.text for each in await room.say(name, text))

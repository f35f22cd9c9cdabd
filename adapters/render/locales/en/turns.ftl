## Whose move it is.

gm = GM
pending = ⏳ Whose move it is
pending-nobody = The table is waiting for nobody.
pending-narration = to narrate { $results }
pending-next_post = everyone has posted
pending-action = asked “what do you do?”
pending-post = has not posted since the GM did
waited-minutes =
    { $amount ->
        [0] just now
       *[other] { $amount } min
    }
waited-hours = { $amount } h
waited-days = { $amount } days
reminder =
    { $count ->
        [one] A question is
       *[other] { $count } questions are
    } waiting for you. `/pending` brings the choices back.
reminder-narration = The table is waiting to hear what comes of { $results }.
reminder-next_post = Everyone has posted, so the next post is yours.
reminder-action = The table is waiting to hear what you do.
reminder-post = The story has moved on since your last post.

## Keeping a slow game moving.

prompt-trust = 💡 A question has waited an hour for the GM. In trust mode, players may say themselves whether their move triggers, and the GM can take it back with one press. GM, switch to it?
note-already_down = { $who }, that attack is off: { $target } is out of the fight. What do you do instead?
tip-hidden_numbers = 💡 Everyone here can read the numbers that you typed. To keep them hidden, send me the same `/npc` in a private chat, and then bring the enemy on here by name alone.

## Retiring.

retired = retired
career-retired = { $who } retires, and keeps their sheet. Their player can make someone new: `/join Mika`, or any name.
career-serving = { $who } comes out of retirement.
refused-retired = { $name } has retired. `/retire { $name } back` returns them to the party.
names-retire = retire
summary-retire = Retire a character, who keeps their sheet
example-retire = `/retire`
usage-retire =
    `/retire` takes your character out of the party, so that you can make another. `/sheet Yuna` still shows them.
    `/retire Yuna back` returns them. A GM may name any character.

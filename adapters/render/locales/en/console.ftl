console-welcome = 👻 A throwaway table: nothing is saved. Begin with `gm: /start en`, then `Mika: /join Mika`.
console-your-turn = 👻 Your turn. This table is a throwaway: nothing is saved. Try `Yuna: I dive behind the crates as he fires`.
console-how = Speak as anyone with `NAME: text`; with no name, the last speaker goes on. `[1]` picks a choice, `gm>Mika: text` replies to Mika, and Ctrl-D leaves.
console-bad-line = ⚠️ A line is `NAME: text`, `NAME: [choice]` or `@dice 5 3`.
console-no-such-choice = ⚠️ No open prompt offers that choice.

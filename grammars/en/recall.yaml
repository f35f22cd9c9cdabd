# The English words for looking things up and keeping notes. parser/recall/words.py explains each key.

cues: [who, what, where, when, which, how, remind, remember, have we]

reminders:
  # who was Old Pak again?
  - "(?:who|what|where|which one)(?:['’]?s| is| was| are| were)(?: the (?:hell|heck))? {topic},? again"
  - "who the (?:hell|heck) (?:is|was|are|were) {topic},? again"
  # Old Pak, who was that?
  - "{topic}[,.?…]+ who(?:(?:['’]?s| is) (?:that|he|she) again| was (?:that|he|she)(?: again)?)"
  # remind me who Old Pak is
  - "(?:(?:can|could) (?:you|someone|somebody|anyone) )?(?:please )?remind (?:me|us),? (?:who|what|where) {topic} (?:is|was|are|were)(?: again)?"
  - "(?:(?:can|could) (?:you|someone|somebody|anyone) )?(?:please )?remind (?:me|us) about {topic}"
  # anyone remember who Old Pak was?
  - "(?:(?:does |do )?(?:anyone|anybody|you|we) (?:remember|recall)|i (?:forgot|forget|(?:don|can)['’]?t (?:remember|recall))) (?:who|what) {topic} (?:is|was|are|were)(?: again)?"
  - "(?:does )?(?:anyone|anybody) remember {topic}(?=\\?)"
  # what do we know about the heron stamp?
  - "what (?:do we (?:already )?(?:know|have)|did we (?:learn|find out|hear)|have we (?:learned|learnt|got)) (?:about|on) {topic}(?: so far| again)?"
  # where did we meet Old Pak?
  - "(?:where|when) (?:did|have) we (?:first |last )?(?:meet|met|hear (?:of|about)|heard (?:of|about)) {topic}(?: before| again)?"
  - "(?:where|how) do we know {topic}(?: from)?(?: again)?"
  - "have we (?:met|heard (?:of|about)) {topic}(?: before)?"
  # what was the noodle stall called?
  - "what was the name of {topic}(?: again)?"
  - "what was {topic}(?:['’]s name| called)(?: again)?"
  # who was Old Pak?
  - "(?:who|which one) (?:was|were) (?-i:(?=[A-Z])){topic}"

questions:
  - "(?:who|which one)(?:['’]?s| is| was| are| were) {topic}"

openers: [wait, hang on, hold on, sorry, so, ok, okay, um+, uh+, hm+, hey, and, but, btw, quick question, bot, ghostdice]
forgetting: [i forgot, i forget, remind me, remind us]
closers: [lol, haha, sorry, please, pls, exactly, i forgot, i forget]

pronouns: [i, me, my, you, your, we, us, our, he, him, his, she, her, it, its, they, them, their, here, there, next, up,
           first, last, left, in, "on", at, with, to, for, not, still]
fillers: [the, a, an, of, s, this, that, these, those, one, guy, dude, person, thing, about, who, what, is, was]

invitations: ['\b(?:ask|questions?|pick|choose|go ahead|nice roll|good roll|one sec|let me think)\b']

keep_reply: ['(?:please )?(?:note|save|keep|remember) (?:this|that) (?:for later|in the journal|as a clue)',
             '(?:please )?note (?:this|that)(?: down)?', '(?:please )?(?:write|jot) (?:this|that) down', 📌, 📝]
note_label: [clue, handout, journal, note to self, for the journal]
secret: [secret, private]
remove: [remove, delete]

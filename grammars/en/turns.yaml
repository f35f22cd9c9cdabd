# How an English table passes the turn. parser/text/turns.py explains each key.

asks_for_action:
  - "\\bwhat(?: (?:do|does|will|would|is|are)|['’](?:s|re|ll|d)|cha) (?:[\\w'’-]+,? ){0,5}?do(?:ing)?\\b(?! you\\b)[^.!?]{0,60}(?:\\?|$)"
  - '\bwhat do you(?: all| two| guys)? do\b'
  - '\bhow (?:do|does|will|would) (?:\w+ ){1,4}?(?:respond|react|proceed|answer|handle|play|approach|deal|get)\b'
  - "\\bwhat(?:['’]s| is) (?:your|the) (?:next )?(?:move|plan|play|call|answer|response)\\b"
  - "\\b(?:your (?:move|turn|call|go)|you['’]re up|over to you|back to you)\\W*(?:$|, )"
  - "\\b(?:what(?:['’]s)? (?:now|next)|now what|(?:what|how) about you|and you|what do you say|where do you go)\\b[^.!?]{0,40}\\?"
  - '\b(?:wdyd|wyd)\b'

everyone:
  - "\\b(?:every(?:one|body)|y['’]?all|you (?:all|guys|lot|two|three|both)|(?:all|each|both|rest) of you|the (?:party|team))\\b"

small_talk:
  - 'ok(?:ay)?|k+|yes|yeah|yep|no|nope|sure|right|cool|nice|wow|oof|ouch|oops|hm+|lol|lmao|(?:ha){2,}|gg'
  - 'brb|afk|back|(?:one|just a|a) (?:sec|second|moment|min|minute)|hang on|hold on|wait|sorry'
  - 'hi|hello|hey|thanks|thank you|thx|ty|bye|goodbye|good ?night|night|cya|have fun|all|everyone|guys|folks'
  - 'see (?:you|ya)(?: (?:on|next|in a))?(?: (?:later|soon|tomorrow|then|week|time|\w+day))?'

after_name:
  - '(?!\w)'

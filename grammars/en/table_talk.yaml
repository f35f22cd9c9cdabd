# What an English table says about itself. parser/text/table_talk.py explains each key.

table_talk:
  - 'brb|afk|bbl|g2g|gtg|gg|lol+|lmao|rofl|xd|bio(?: break)?'
  - "(?:(?:the|my|our) )?(?:pizza|food|takeout|takeaway|dinner|lunch)(?:['’]s| is| just| has)? (?:here|ready|arrived|came)"
  - '(?:grabbing|getting|making|refilling) (?:a |my |some |more )?(?:snacks?|coffee|tea|dinner|lunch|pizza)'
  - '(?:(?:quick|short) )?(?:bathroom|toilet|snack|coffee|\d+[ -]?min(?:ute)?) break'
  - "(?:my )?(?:wi-?fi|internet|laptop)(?:['’]s| is| just| keeps)? (?:died|dying|dropped|dropping|lagging|acting up)"
  - "(?:my|the) (?:cat|dog|kid|baby)(?:['’]s| is| just)? (?:on (?:my|the) keyboard)"
  - 'my (?:cat|kid|baby) (?:just )?woke up'
  - '(?:good|great|fun|nice) session|thanks for (?:the (?:game|session)|running|gming|playing)'
  - '(?:same time|see (?:you|ya)(?: all)?) next (?:week|session)'
  - '(?:nice|great|bad|terrible|lucky) (?:rolls?|dice)|(?:the|these|my) dice hate (?:me|us)|typo'
  - "whose turn is it|is it my turn"

fillers:
  - 'ok(?:ay)?|oh|ah|ugh|oops|wow|yes|yeah|sorry|sry|thanks|wait|hang on|hold on|and|so|just|(?:ha){2,}'
  - '(?:one|just a|a|\d+) ?(?:secs?|seconds?|moment|mins?|minutes?)|back(?: in(?: \d+| five| a bit)?)?|be right back'
  - 'all|everyone|guys|folks|gm|again|tonight|good ?night|night|bye|door(?:bell)?|phone|pizza|dinner|food|coffee|\d+'

openings:
  - "(?:^|[.!,] )(?:(?:ok(?:ay)?|alright|so) )?let['’]?s (?:begin|start|get started|play|pick (?:it )?up(?: where we left off)?)(?:[.!]|$)"
  - '^(?:(?:ok(?:ay)?|alright|so),? )?(?:when we (?:last )?left off|previously,? on)\b'

arrangements:
  - '\b(?:sessions?|schedul\w+|reschedul\w+|availab\w+|next (?:week|time|game)|(?:this|next) (?:weekend|\w+day)|xp|level(?:ling)? up)\b'
  - "\\b(?:make it|works? for (?:you|me|everyone)|thanks|thank you|good game|see you|are we (?:still )?on|we play|your sheets?)\\b"

# How a player with several characters says which one acts. Each is a pattern, and parser/actors.py explains them.

labels:
  - '^ *{name} *:'
orders:
  - '(?:^|(?<=[.!?])) *{name},(?! (?:who|which|my|the|a|an|still|\w+ing)\b)'
  - '(?:^|(?<=[.!?,])|\b(?:and|then)) *i (?:have|tell|order|get|make|command|use) {name}(?: to)? (?!(?:a|an|the|my|as|that|about|what|with)\b)'
subjects:
  - '(?:^|(?<=[.!?])) *[*(]?(?:(?:meanwhile|then|and|now|ok|okay|so|next),? )*(?:my \w+,? )?{name}(?=,? (?!and\b))'
  - '(?:(?<=[,;] )|(?<=\band )|(?<=\bwhile )|(?<=\bthen )){name}(?= (?:\w+ly )?\w+s\b)'
first_person: '(?:(?<=[.!?,;])|^|\b(?:and|while|as|then|so)) *i\b'

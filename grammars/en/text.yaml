# What is known of English before any grammar reads a message. parser/text/conventions.py explains each key.

out_of_character:
  - '(?i:\b(?:ooc\s*[:,)\]-]|out of character\b))'
  - '(?i:(?<![a-z])ooc(?![a-z]))'

named_move:
  roll: ['roll(?:ing)?', check, move]
  preposition: [at, 'on', with, against, vs, for]
  day_unit: ['days?']

namesakes:
  before_word:
    - '\b(?:i|we|you|they|roll|rolls|rolling|use|uses|using|try|tries|will|gonna|can|let.s)'
    - '[''’](?:ll|d)'
  before_plain_word:
    - '\b(?:to|and|or|then|but|a|an|the|my|his|her|their|this|that|another|just|also|now|me|not|go|do|\w+ly)'
    - '\b(?:could|would|should|might|must|may|still|again|first|so|ok|okay)|n[''’]t'
  after_word:
    - ' (?:the|an?|my|his|her|their|its|it|him|them|this|that|these|those|into|at|through|roll|check)\b'
  after_name:
    - '[''’]s\b|, (?!(?:with|using|on|at|then|and|please)\b)[a-z]'
    - ' (?!(?:his|its|this|us|as|towards|across)\b)(?:[a-z]+(?:[^\Ws]s|sses|ed)|is|will|can)\b'
  after_object:
    - ' *(?:$|[.,!?;)\]*\n])| (?:with|in|from|by|and|up|out)\b'

# How one attack is said to be at several. Each is a pattern, and parser/crowds.py says what {…} stands for.

joiner: '(?:,? and|,| &) (?:the |at )?'
after_list: '\s*(?:$|[.,;:!?(*+]|(?:with|at|in|using|together|both|from|as|while|before|and|then)\b)'
all_of:
  - '\b(?:both|all|each|every)(?: \w+)?(?: of)?(?: the| those| these)?(?: \w+)? {group}'
  - '\bthe (?:two|three|four|five|six) {group}'
  - '{group} (?:all )?at once'
all_of_anyone:
  - '\b(?:both|all|each|every one)(?: two| three| four| five)? of them\b'
  - '\bthem (?:all|both)\b'
  - '\b(?:all|both|every)(?: of)?(?: the)? (?:enemy|enemies|foes|hostiles)\b'
  - '\bthe (?:whole|entire) (?:group|squad|lot|pack|gang)\b'
plural: '{group}e?s\b(?!'')'
plural_anyone: '\b(?:at|into|among|between) (?:them|their midst|the (?:group|crowd|squad|enemies))\b'
one_of: '\b(?:one|either|any|nearest|closest|first) of\b'

# How a player with several characters says which one acts, in the shape of the English file.

orders:
  - '(?:^|(?<=[.!?])) *{name}[아야],? '
  - '(?:^|(?<=[.!?])) *{name} (?=[가-힣])(?!엄호|지원|방어|협조|방해|보호|도와|돕|지키|지킨|지킵|감싸|치료|수리|앞|뒤|옆|쪽|대신|말고|데리|따라)'
  - '(?<!\w){name}(?:으로|로|[을를] 시켜서?|[을를] 조종해서?) '
possible_subjects:
  - '(?:^|(?<=[.!?]))(?:(?!나는|내가|저는|제가)[^.!?\n])*?(?<!\w){name}[이가은는도](?!\w)'
  - '(?<!\w){name}[이가은는도](?!\w)'
first_person: '(?<!\w)(?:나는|난|내가|나도|저는|전|제가|저도)(?!\w)'

# Turns of speech that are a move with nobody acting: a bargain, a question that only a move can answer, `second
# attack`. A sentence with one of a name's shapes gets that name as a sense, which frames ask for with `near`, or with
# `said` if it is quoted.
#
# A shape is a row of slots, anywhere in the sentence, and `…` is a few words or none. A slot lists, with `|` between,
# what its word may be: a spelling, a dictionary form, a terminal of words.yaml, a `$class` or a `<set>` from below.
# `^` is the start. Contractions are opened, and phrases are taken apart.

sets:
  opening: ^ , . ! ? just now so
  we: i we
  us: me us
  anybody: i we you he she they it this that your my our the his her their there nobody no everyone everybody someone
  shall: will going can could may might shall
  wish: >-
    tell give hand open let drop talk call take show put release leave back stand step surrender lower walk bring sign
    name get pay help do start stop answer turn spare lift unlock forget look lend keep say cooperate lead point spill
    return send shut come free sell confess speak play work make hold lay throw cough quit withdraw yield testify find
    behave
  they: he she they it this that the his her their any anyone anybody anything something
  ordinal: second third fourth next last another final
  seems: seem look sound appear act feel

shapes:
  # Do this, or else.
  "@ultimatum":
    - <opening> <wish>|move … or <anybody>|NAME|these|else|so
    - <opening> <wish> … , or
    - <opening> <wish> … otherwise
    - <opening> <wish> … . or|otherwise
    - you … or <we>|my|else
    - you can|have|will … or <anybody>
    - <opening> you <wish> … or <anybody>
    - <we> can … or you can
    - <opening> next one goes
    - if you do|will not … <we>|my|you|your
    - <we> <shall> … unless you
    - unless you … <we>|my|your
    - <opening> the … , or your|<we>
    - or <we> … you|your
    - be … shame|pity|unfortunate|terrible if
    - you … not want <us>|to … make|ask|find|see|angry|test
    - <we> would hate to|for … you|your
    - <we> would think … carefully|twice|hard
    - do not make <us>

  # Do this, and you shall have that.
  "@terms":
    - <opening> <wish> … and <anybody>
    - <opening> <wish> <us> … , <we>
    - <opening> you <wish> … and|, <anybody>
    - <opening> $number|$coin … and|but you|<we>
    - if|provided|when|once you … <we>|you|yours|my|there|this|it
    - <we> <shall> … if|provided|once you
    - <we> <shall> … as long as you
    - $money|$number|yours … if|moment|once you
    - <we> <shall> … but <we>|you want|need|get|owe|will

  # Here is my price.
  "@offer":
    - and|, <we> … let you go|walk|leave|live|keep
    - and you … walk|go|leave away|out|free|home|alive
    - and|, you|<we> forget|never … saw|see|here|happen|name
    - and|, the|it|this|that|they|your … is|are yours|forgiven|forgotten
    - and … debt|charge|warrant … gone|away|disappear|vanish|clear|drop
    - if you … <we> <shall> make sure
    - <we> <shall> … if you give|tell|let|hand|lend|release|pay|sell us
    - if you give|tell|let|hand|lend|release|pay|sell us … <we> <shall>
    - <opening> tell|give|let|take|show us … and <we> <shall>
    - in it for you
    - would|will you take|accept|do|consider … $number|$money
    - would|does|will|might … $money|$number … change|help|jog|loosen|convince|persuade|cover
    - what if <we> pay|offer|give|trade you
    - what if <we> sweeten|double|make … offer|pot|deal|price|$number
    - what if <we> throw … in
    - how|what about … $coin|half
    - <opening> $number|$coin … and you never|forget|let|tell|give|look|throw|take
    - <we> <shall> give|pay|offer|trade|cut you … for|if
    - <we> <shall> go … high|low as
    - <we> <shall> throw in
    - jog|refresh|loosen your memory|tongue
    - here is the|my|our deal|offer|proposal|proposition
    - do we have a|an deal|bargain|agreement|understanding
    - in return|exchange … we|you|your
    - you|your … in return|exchange
    - all <we> ask|need … is
    - <opening> deal ?
    - what if <we> offer|bribe him|her
    - and you live
    - you have got|yourself … deal|bargain
    - you have a deal
    - <we> have a|an proposition|proposal|offer … you
    - <we> <shall>|would offer|pay you .|$number|$coin|well|handsomely|double|protection|a
    - <we> <shall> … but <we> want … half|$coin|front|cut
    - <we> … willing to pay|part|offer|trade
    - how much would it take
    - better|down|lower … price
    - <opening> make it $number
    - easy … or … hard
    - you owe us
    - <opening> surrender … or
    - you are going to tell|give|open|let|take|show … or <we>|he|she|my
    - and nobody|no … hurt|die|know
    - all you have|need|got … do is
    - all <we> want is … $stakes|passage|name|information
    - whatever … pay … double
    - <we> <shall> double|triple it|that|your|whatever
    - and <we> <shall> tell|show you where|who|what|how
    - you just have to show|tell|let|give us
    - you have $number second
    - is|are yours if
    - yours today|tonight
    - some|an arrangement|understanding|accommodation … come|reach|work
    - come|reach|work … arrangement|understanding|accommodation
    - <we> can work something out
    - how|what about a trade|deal|swap
    - let us make a deal|trade
    - <we> <shall> make|cut you a|an deal|offer
    - that is the|my|our … offer|deal .|,
    - take it or leave it
    - scratch your|my|our back
    - what will|would it take
    - everyone|everybody|man has a|their|his price
    - and <we> <shall> call it|us even|square
    - <opening> <wish>|you … and <we> forget|lose|burn|tear
    - make it worth your
    - $money … is|are … yours
    - $money … for your trouble|silence|discretion|cooperation

  "@what_is_here":
    - is|are <they> … lying|bluffing|hiding|sincere|honest|truthful|trapped|genuine|trustworthy … ?
    - <opening> is|are <they> … telling … truth
    - do|does <they> … <seems> … lying|truth|honest|sincere|nervous|hiding|suspicious|trustworthy|off|odd|weird|strange
    - do|does|is anything|something … out of place|ordinary
    - anything|something … stand|stick|jump out
    - is|are there … anything|something … weird|odd|strange|unusual|suspicious|hidden|off|written|interesting|useful
    - is there anything on|in|under|behind|inside|above … $place|$clue|him|her|it|us
    - is|are there any … trap|track|footprint|clue|marking|sign|exit|tripwire
    - <opening> any sign|trap|track|footprint|clue … ?
    - do|does he|she|they|any|anyone … <seems> like … ?
    - do|does this|it … <seems> like … trap|setup|ambush
    - do|does he|she … believe|mean … ?
    - do i <seems> like he|she|they
    - what do i|we make of
    - what can i|we tell|glean|gather|see|hear
    - <opening> can i|we tell how|where|what|which|whether|if|who|anything
    - <opening> anything off|odd|weird|strange|suspicious|unusual … ?
    - do|am i get … feeling|sense|impression|vibe|read
    - <opening> $sense_skill ?
    - <opening> $sense_check check|roll ?

  "@what_i_know":
    - ring a|any bell
    - am|are|would i|we|@self … familiar
    - is|does|do|are <they>|these|those … familiar
    - familiar to me|her|him|@self
    - does|would|do … mean anything to me|us|@self
    - something … i|we|@self would|have|might … know|hear|recognize|recognise|see
    - would|might i|we|@self … know|recognize|recognise|recall|idea
    - have|did|had i|we|@self ever … hear|see|read|across|encounter|study|learn
    - have|had i|@self hear|see|read|encounter … before|about|of|name
    - do i|@self recognize|recognise
    - is|are that|this|it|these … i|@self would know|recognize|recognise
    - anything i|we have see|hear|read|encounter … ?
    - i|@self would have learn|hear|see|read … ?
    - i have see|hear … somewhere
    - do i|we have any knowledge|idea|recollection
    - would any|anyone … know|recognize|recognise
    - <seems> like any|anything … i know|have
    - have i|we … fight|face|meet … before ?
    - does my … tell me
    - <opening> arcana|history|religion|nature ?

  "@another_attack":
    - <opening> <ordinal> attack|shot|swing|strike .|,|on|at|against|with
    - <ordinal> attack|shot|swing|strike|arrow is going to
    - <opening> one more on|at|into the|him|it

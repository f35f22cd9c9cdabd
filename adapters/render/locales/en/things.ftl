## Counts, money, and the GM's approval of what players take.

money = { $amount } { $unit }
gauge-money = money
counted-count = { $who }'s { $what } · { $left } in all
sheet-money = Money { $money }
sheet-in-hand = In hand: { $item }

prompt-approval = 📌 GM, do you approve { $what }?
proposed-take =
    { $item } for { $who }{ $bought ->
        [yes] , at { $price }
       *[no] {""}
    }
proposed-money = { $money } for { $who }
news-approval =
    { $approval ->
        [on] The GM approves the gear and money that players take.
       *[off] Players put gear and money on their own sheets.
    }

refused-too_few = { $name } has only { $count } of those: { $item }.
refused-not_enough_money = That takes { $cost }, and { $name } has { $money }. `/money` changes what is on the sheet.
mistake-count_and_tags = The { $word } on the sheet has other tags. Change them first, or give the new ones another name.

note-destroyed = { $who } is destroyed.

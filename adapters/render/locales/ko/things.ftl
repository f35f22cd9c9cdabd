## Counts, money, and the GM's approval of what players take.

money = { $amount }{ $unit }
gauge-money = 소지금
counted-count = { $who }의 { $what } · 모두 { $left }개
sheet-money = 소지금 { $money }
sheet-in-hand = 손에 든 무기: { $item }

prompt-approval = 📌 { $what } — 마스터, 승인할까요?
proposed-take =
    { $who }에게 { $item }{ $bought ->
        [yes] , 값은 { $price }
       *[no] {""}
    }
proposed-money = { $who } 소지금 { $money }
news-approval =
    { $approval ->
        [on] 플레이어가 장비나 돈을 얻을 때 마스터의 승인을 받습니다.
       *[off] 플레이어가 장비와 돈을 직접 시트에 적습니다.
    }

refused-too_few = { $name }에게는 { $item }{ JOSA($item, "이/가") } { $count }개뿐입니다.
refused-not_enough_money = { $name }의 소지금이 모자랍니다. 필요한 돈은 { $cost }, 가진 돈은 { $money }입니다. 소지금은 `/돈`으로 고칩니다.
mistake-count_and_tags = 시트에 있는 { $word }{ JOSA($word, "과/와") } 태그가 다릅니다. 태그를 먼저 고치거나 다른 이름으로 적어 주세요.

note-destroyed = { $who }{ JOSA($who, "이/가") } 부서졌습니다.

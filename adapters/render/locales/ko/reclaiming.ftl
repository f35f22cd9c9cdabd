## A room's admin takes over a campaign that someone else opened.

news-reclaimed =
    👻 방 관리자 { $name } 님이 캠페인을 넘겨받아 단독 마스터가 됩니다.{ $linked ->
        [yes] {" "}연결된 다른 방이 있습니다. `/방`으로 확인하고 `/연결끊기 2`처럼 끊을 수 있습니다.
       *[no] {""}
    }
refused-admin_reclaims = 이 방에는 이미 캠페인이 있습니다. 첫 결과가 나오기 전까지는 방 관리자가 `/시작`으로 넘겨받을 수 있습니다.
refused-admins_unknown = 방 관리자가 누구인지 확인하지 못했습니다. 잠시 뒤에 다시 보내 주세요.

## Arriving, and when things go wrong.

welcome =
    👻 공각기동대의 심판을 맡은 ghostdice입니다. 평소처럼 이야기하면, 액션이 발동할 때 제가 굴립니다.
    마스터가 `/시작`을 보내면 이 방에서 캠페인이 열립니다. 다른 방의 캠페인에 이어 붙이려면 그 방에서 `/연결`을 보내 주세요.
welcome-private =
    👻 공각기동대의 심판을 맡은 ghostdice입니다. 저를 그룹에 초대하고 그곳에서 `/시작`을 보내 주세요.
    캠페인에 참가한 뒤에는 여기서 `/시트`를 볼 수 있고, 마스터는 `/적`으로 적을 미리 준비할 수 있습니다. 혼자 해 보려면 `/시작 한국어`.
private-hint = 여기서는 `/시트`, `/일행`, `/요약`, `/찾기`, `/메모`, `/확률`, `/규칙`, `/비밀`을 쓸 수 있고, 마스터는 `/적`으로 적을 준비할 수 있습니다. #12처럼 결과 번호를 보내면 그 결과의 비밀을 보여 드립니다. 플레이는 캠페인의 방에서 해 주세요.
back = 👻 캠페인은 그대로 있습니다. 이어서 플레이하세요.
deaf =
    ⚠️ 프라이버시 모드가 켜져 있어 제게 보낸 답장과 메뉴에서 고른 명령어만 들립니다. `/시작` 같은 한글 명령어는 이 메시지에 답장으로 보내 주세요.
    저를 이 그룹의 관리자로 지정해 주세요. 또는 봇 운영자가 BotFather에서 `setprivacy`를 Disable로 바꾼 뒤, 저를 내보냈다가 다시 초대해 주세요.
failed = ⚠️ 이 메시지를 처리하다 오류가 났습니다. 바뀐 것은 없습니다. 되풀이되면 봇 운영자에게 알려 주세요.
unreadable-data = ⚠️ 저장된 캠페인을 읽을 수 없습니다. 손상되었거나 더 새로운 버전이 쓴 데이터입니다. 아무것도 지우지 않았으니 봇 운영자에게 로그 확인을 부탁해 주세요.
unplayable = ⚠️ 저장소에 문제가 있어 이 메시지를 처리하지도 저장하지도 못했습니다. 봇 운영자에게 로그 확인을 부탁해 주세요.
unheard = 문제가 해결될 때까지 이 방의 대화는 판정되지도 저장되지도 않으며, 메시지마다 알리지는 않습니다. 해결된 뒤에 행동을 다시 보내 주세요.
unshowable = ⚠️ 결과 하나를 표시하지 못했습니다. 기록에는 남아 있습니다. `/일행`으로 현재 상태를 확인해 주세요.

## What every room is told.

news-started =
    👻 캠페인을 시작합니다. 마스터는 { $name } 님이고, 대화는 요약과 리플레이를 위해 보관됩니다 (`/기록`).
    참가를 눌러 캐릭터를 만드세요. 이름을 따로 지으려면 `/참가 미카`.
    ▸ 그다음은 말로 하면 됩니다. 마스터는 “경비원이 나타납니다”, 플레이어는 “경비원에게 주먹을 날린다”처럼요. 자세한 것은 `/도움말`.
    주사위 시드의 SHA-256: { $commitment }
news-linked =
    🔗 “{ $title }” 방이 연결되었습니다. 모든 방이 같은 게임의 결과를 { $relay ->
        [on] 보고, 서로의 대화도 봅니다.
       *[off] 봅니다.
    } { $keeping ->
        [keep] 대화는 계속 보관됩니다.
        [off] 대화는 저장하지 않습니다.
       *[month] 대화는 한 달 동안 저장됩니다.
    }
    방의 언어는 `/lang ko`나 `/lang en`으로 바꿉니다. 다른 방에서 이미 플레이 중이라면 `/나는` 뒤에 그 이름을 적어 계정을 합치세요.
news-unlinked = 🔗 “{ $title }” 방의 연결이 끊어졌습니다.
news-gm_added = { $name } 님이 이제 마스터입니다.
news-gm_removed = { $name } 님은 더 이상 마스터가 아닙니다.
news-accounts_joined = { $name } 님의 계정을 하나로 합쳤습니다.
news-away = { $name } 님이 자리를 비웁니다. 다시 플레이할 때까지 전원 판정에서 빠지고, 마스터는 `/대신`으로 캐릭터를 움직일 수 있습니다.
news-back = { $name } 님이 돌아왔습니다. 놓친 내용은 `/요약`으로 볼 수 있습니다.
news-mode =
    { $mode ->
        [trust] 신뢰 모드: 애매한 행동에는 플레이어도 직접 답할 수 있고, 마스터는 한 번 눌러 무를 수 있습니다.
        [confirm] 확인 모드: 모든 액션을 마스터에게 먼저 묻습니다.
        [explicit] 명시 모드: 이름을 부른 액션만 굴립니다.
        [off] 쉬는 중: 명령어에만 답하고, 대화는 읽지도 저장하지도 않습니다. `/모드 자연`으로 다시 시작합니다.
       *[natural] 자연 모드: 분명한 행동은 바로 굴리고, 애매하면 마스터에게 묻습니다.
    }
news-relay =
    { $relay ->
        [on] 연결된 방끼리 대화와 결과를 모두 봅니다.
       *[off] 연결된 방끼리 결과만 보고, 대화는 옮기지 않습니다. 마스터에게 묻느라 인용한 문장은 보입니다.
    }
news-keeping =
    { $keeping ->
        [keep] 대화를 기한 없이 보관합니다.
        [off] 대화를 저장하지 않으며, 저장되어 있던 것은 지웁니다. 연결된 방과 요약에는 결과만 나옵니다. 다만 마스터에게 묻느라 인용한 문장은 기록에 남습니다.
       *[month] 대화를 한 달 동안 저장합니다.
    }
news-term_lifted = 📚 이제 대화를 한 달 뒤에 지우지 않고, 캠페인이 있는 동안 계속 보관합니다. 마스터는 `/기록 한 달`로 되돌리거나 `/기록 끄기`로 저장을 끌 수 있습니다.
news-reminders =
    { $state ->
        [off] 알림이 꺼져 있습니다.
       *[other]
            차례인 사람의 글이나 답이 { $unit ->
                [hours] { $hours }시간
                [minutes] { $minutes }분
               *[both] { $hours }시간 { $minutes }분
            } 동안 없을 때마다 알리고, 같은 일로는 세 번까지만 알립니다.{ $state ->
                [quiet] {" "}조용한 시간: { $quiet }
               *[always] {""}
            }
    }
news-taught =
    { $has-move ->
        [yes] 💡 이 캠페인에서는 “{ $wording }”{ JOSA($wording, "을/를") } { $move }{ JOSA($move, "으로/로") } 읽겠습니다.
       *[no] 💡 이 캠페인에서는 “{ $wording }”에 반응하지 않겠습니다.
    }
news-forgotten = 💡 “{ $wording }”에 대해 배운 것을 잊었습니다.

## Answers to the table's commands.

gms =
    마스터: { $names }
    운영자용 · 방 { $room } · 내 계정 { $account }
link-code =
    연결할 방에 저를 초대하고, 그 방에서 이렇게 보내 주세요.
    `/link { $code }`
    코드는 { $minutes }분 안에 한 번만 쓸 수 있고, 마지막에 마스터가 여기서 확인합니다.
link-asked = 연결을 요청했습니다. 마스터가 원래 방에서 확인하면 시작됩니다.
room-unlinked = 이 방의 연결을 끊었습니다. 캠페인은 다른 방에서 계속됩니다.
room-exposed = ⚠️ 이 방은 이제 암호화되지만, 암호화되지 않은 방과 연결되어 있어 대화와 결과가 그 방에 그대로 보입니다. 대화만 막으려면 마스터가 `/중계 끄기`.
pending-withheld = 이 방이 연결되기 전에 한 말은 여기에 인용하지 않습니다.
room-language = 이 방에서는 한국어로 답합니다.
room-out-of-character =
    { $state ->
        [on] 이 방은 사담방입니다. 명령어는 듣지만, 대화를 읽거나 다른 방의 결과를 올리지 않습니다.
       *[off] 이 방은 플레이하는 방입니다.
    }
room-listed =
    { $place }. { $title } · { $platform } · { $language }{ $kind ->
        [ooc] {" "}· 사담방
       *[play] {""}
    }
lessons =
    { $count ->
        [0] 배운 표현이 없습니다. `/학습 갈긴다 사격`처럼 가르쳐 주세요.
       *[other] 배운 표현 { $count }개 (`/잊기`로 지웁니다)
    }
lesson =
    • { $wording } → { $has-move ->
        [yes] { $move }
       *[no] 액션 아님
    }
recap =
    { $count ->
        [0] 마지막으로 말씀하신 뒤로 새 소식이 없습니다.
       *[other]
            📜 마지막으로 말씀하신 뒤의 일{ $left_out ->
                [0] {""}
               *[other] {" "}(앞의 { $left_out }개는 생략)
            }
    }

## Help, rules and odds.

help-for-stranger = 👻 이 방에는 아직 캠페인이 없습니다. 마스터가 `/시작`을 보내면 열립니다.
help-for-newcomer =
    👻 먼저 캐릭터를 만드세요. `/참가 미카`처럼 이름만 적으면 나머지는 골라서 정합니다.
    그다음부터는 하려는 일을 그냥 말하면 됩니다. 게임의 룰은 `/규칙`에 있습니다.
help-for-player =
    👻 하려는 일을 그냥 말하세요. 액션이 발동하면 제가 굴립니다.
    “경비원에게 주먹을 날린다”처럼 묘사해도 되고, “위험 돌파 +민”처럼 이름을 불러도 됩니다.
    사담은 ((이렇게)) 적으면 읽지 않습니다.
help-for-gm =
    👻 마스터의 묘사에는 반응하지 않습니다. 애매한 선언은 제가 여쭙겠습니다.
    기록은 문장으로도 됩니다: “유나에게 1d6 피해”, “유나 4 치유”, “유나 다음 판정에 +1”
    판정을 시키려면 “유나, 위험 돌파 +민 굴려 주세요”라고 하거나, 플레이어의 글에 액션 이름으로 답장하세요.
help-more = 명령어 하나를 자세히 보려면 `/도움말 장비`
help-group-character = 캐릭터
help-group-gear = 장비
help-group-rolling = 판정
help-group-harm = 피해
help-group-bonuses = 보너스
help-group-scene = 장면
help-group-table = 테이블
help-group-rooms = 방

rules =
    액션: { $moves }
    그 밖에: { $topics }, 직업, 적, 가격
    하나를 보려면 `/규칙 방어`
rules-miss = 경험치 { $xp }. 무슨 일이 벌어질지는 마스터가 정합니다.
rules-stat-by-mark = { $mark } 무기로는 +{ $stat } 판정입니다.
rules-class = { $name } · 기본 HP { $base } · 피해 { $damage }
rules-enemy = • { $name } · HP { $hp } · 장갑 { $armor } · { $damage }
rules-sources = 출처: { $sources }
source-rulebook = 룰북
source-starter_guide = 시작 가이드
source-dungeon_world = 던전 월드 기본값
source-house = 하우스 룰

odds-heading =
    📊 { $who } 확률{ $table ->
        [yes] {" "}(성공 / 부분 성공 / 실패)
       *[no] {""}
    }
odds = 성공 { $strong } · 부분 성공 { $weak } · 실패 { $miss }
odds-row = { $move }: { $strong } / { $weak } / { $miss }
odds-unrolled = { $move }{ JOSA($move, "은/는") } 주사위를 굴리지 않습니다.

## The account

telegram-token-good = 텔레그램 토큰이 유효합니다. 봇은 @{ $name }입니다.
telegram-token-missing = 텔레그램 토큰이 없습니다. 텔레그램에서 플레이하려면 @BotFather에게 /newbot을 보내고, 받은 토큰을 `GHOSTDICE_TELEGRAM_TOKEN`에 넣으세요.
telegram-token-malformed = `GHOSTDICE_TELEGRAM_TOKEN`이 토큰 형식이 아닙니다. 토큰은 숫자, 콜론, 35자 안팎의 영문과 숫자로 되어 있습니다. @BotFather에서 공백이나 따옴표 없이 다시 복사하세요.
telegram-token-refused = 텔레그램이 토큰을 거부했습니다. 잘못 입력했거나 폐기된 토큰입니다. @BotFather에게 /token을 보내고, 받은 토큰을 `GHOSTDICE_TELEGRAM_TOKEN`에 넣으세요.
telegram-no-such-bot = 텔레그램 서버에서 이 토큰의 봇을 찾지 못했습니다({ $cause }). `GHOSTDICE_TELEGRAM_TOKEN`이 잘리지 않았는지, `GHOSTDICE_TELEGRAM_API_URL`을 설정했다면 경로 없는 Bot API 서버 주소인지 확인하세요.
telegram-api-url-wrong = `GHOSTDICE_TELEGRAM_API_URL`은 `http://127.0.0.1:8081` 같은 주소여야 합니다. 비워 두면 텔레그램 공식 서버를 씁니다.
telegram-unreachable = 텔레그램에 연결할 수 없습니다({ $cause }). 네트워크를 확인하고, `GHOSTDICE_TELEGRAM_API_URL`을 설정했다면 그 주소도 확인하세요.

## Groups

telegram-privacy-off = 프라이버시 모드가 꺼져 있어 봇이 그룹의 일반 대화를 읽을 수 있습니다.
telegram-privacy-on = 프라이버시 모드가 켜져 있어, 봇이 관리자가 아닌 그룹에서는 답장과 `/start@{ $name }` 같은 영문 명령만 읽고, 한글 명령은 읽지 못합니다. @BotFather에게 /setprivacy를 보내 @{ $name }, Disable을 차례로 고른 뒤 각 그룹에서 봇을 내보냈다가 다시 추가하세요. 봇을 그룹 관리자로 지정해도 됩니다.
telegram-groups-open = 봇을 그룹에 추가할 수 있습니다. 이 링크로 추가하면 관리자가 되어 대화를 모두 읽고 메시지도 고정할 수 있습니다: { $link }
telegram-groups-closed = 봇을 그룹에 추가할 수 없습니다. @BotFather에게 /setjoingroups를 보내 @{ $name }, Enable을 차례로 고르세요.

## How updates arrive

telegram-polling = 롱 폴링으로 업데이트를 받으며, 이를 막는 웹훅은 없습니다.
telegram-webhook-good = 웹훅이 등록되어 있고, 전달에 실패해 밀린 업데이트도 없습니다.
telegram-webhook-left-over = 이 봇에 웹훅이 등록되어 있습니다. `ghostdice run`은 폴링을 하기 위해 이 웹훅을 지웁니다. 웹훅을 쓰려면 `GHOSTDICE_TELEGRAM_WEBHOOK_URL`을 설정하세요. 다른 프로그램이 쓰는 봇이라면 ghostdice용 봇을 새로 만드세요.
telegram-webhook-unregistered = `GHOSTDICE_TELEGRAM_WEBHOOK_URL`이 아직 텔레그램에 등록되지 않았습니다. `ghostdice run`을 실행하면 등록됩니다.
telegram-webhook-failing = 텔레그램이 웹훅으로 업데이트를 보내지 못하고 있습니다({ $cause }). 밀린 업데이트는 { $count }개입니다. 봇이 실행 중인지, HTTPS 프록시가 요청을 헤더와 함께 `GHOSTDICE_TELEGRAM_WEBHOOK_LISTEN`으로 넘기는지 확인하세요.
telegram-webhook-unknown = 웹훅 상태를 확인하지 못했습니다({ $cause }). 잠시 뒤에 다시 해 보세요.
telegram-webhook-refused = 텔레그램이 웹훅을 거부했습니다({ $cause }). `GHOSTDICE_TELEGRAM_WEBHOOK_URL`은 443, 80, 88, 8443 포트 중 하나를 쓰는 공개 HTTPS 주소여야 합니다. 비워 두면 폴링을 씁니다.
telegram-webhook-listen-wrong = `GHOSTDICE_TELEGRAM_WEBHOOK_LISTEN`의 값이 "{ $listen }"입니다. `127.0.0.1:8443`처럼 호스트와 포트를 적으세요.
telegram-webhook-cannot-listen = 웹훅 포트를 열 수 없습니다({ $cause }). 그 포트를 쓰는 프로그램을 끄거나 `GHOSTDICE_TELEGRAM_WEBHOOK_LISTEN`을 바꾸세요.
telegram-webhook-secret-wrong = `GHOSTDICE_TELEGRAM_WEBHOOK_SECRET`에는 영문, 숫자, 하이픈, 밑줄만 256자까지 쓸 수 있습니다. 비워 두면 자동으로 만듭니다.

## A private bot

telegram-allow-good = 비공개 봇입니다. `GHOSTDICE_TELEGRAM_ALLOW`에 ID가 { $count }개 있습니다.
telegram-allow-wrong = `GHOSTDICE_TELEGRAM_ALLOW`에 ID가 아닌 값("{ $entry }")이 있습니다. `123456789, -1001234567890`처럼 사용자와 그룹의 숫자 ID를 적으세요. ID는 비공개 봇이 이용을 거절할 때 그 대화방에 알려 줍니다.
telegram-private-group = 🔒 비공개 봇이라 이 그룹에서는 응답하지 않습니다. 허용된 사용자가 여기서 `/도움말`을 보내거나, 운영자가 그룹 ID(`{ $id }`)를 허용 목록에 넣으면 쓸 수 있습니다. 하던 캠페인은 그대로 남아 있습니다.
telegram-private-person = 🔒 비공개 봇입니다. 이 봇이 있는 그룹에서 플레이 중이라면 그 그룹에 먼저 한마디 남겨 주세요. 아니라면 운영자에게 ID(`{ $id }`)를 알려 주고 허용을 요청하세요.
telegram-private-press = 🔒 비공개 봇이라 이 대화방에서는 응답하지 않습니다.

## In a chat

telegram-press-unanswered = ⚠️ 방금 누른 버튼의 내용을 띄우지 못했습니다. 아무것도 보이지 않았다면 다시 눌러 주세요.
telegram-topics-off = ⚠️ 이 그룹의 주제 기능이 꺼져 있어, 주제 안에서 하던 캠페인의 대화를 들을 수 없습니다. 캠페인은 그대로 있으니 관리자가 주제를 다시 켜면 이어서 할 수 있습니다.
telegram-add-to-group = 이 링크를 누르면 필요한 권한과 함께 저를 그룹에 추가할 수 있습니다: { $link }

## What the command line tells the bot's operator.

operator-no-credentials =
    봇이 쓸 계정이 없습니다. 아래 중 하나 이상을 환경 변수나 이 폴더의 .env 파일에 적어 주세요.
    {""}
    Telegram: https://t.me/BotFather 에서 /newbot 을 보내고, /setprivacy 에서 Disable을 고르세요. 받은 토큰을 적습니다.
    {"    "}GHOSTDICE_TELEGRAM_TOKEN=123456:ABC…
    {""}
    Matrix: 홈서버에 봇이 쓸 일반 계정을 만든 뒤 적습니다.
    {"    "}GHOSTDICE_MATRIX_HOMESERVER=https://matrix.example.org
    {"    "}GHOSTDICE_MATRIX_USER=@ghostdice:example.org
    {"    "}GHOSTDICE_MATRIX_PASSWORD=…
    {""}
    "ghostdice doctor"로 점검할 수 있고, "ghostdice play --demo"는 계정 없이도 됩니다.
operator-bad-setting = { $name } 설정이 잘못되었습니다: { $cause }
operator-bad-env-file = { $path } 파일을 읽을 수 없습니다: { $cause }
operator-no-account = Telegram과 Matrix 어느 쪽에도 계정 정보가 없습니다. "ghostdice run"이 만드는 법을 알려 줍니다.
operator-no-such-room = { $room } 방에는 캠페인이 없습니다. 방에서 /gm 을 보내면 방과 보낸 사람의 ID가 나옵니다.
operator-bad-account = 계정은 telegram:12345 나 matrix:@name:example.org 처럼 플랫폼 이름으로 시작합니다.
operator-appointed = { $name } 님이 이제 { $room } 방의 마스터입니다.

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
operator-bad-env-line = { $path } 파일의 { $line }번째 줄을 읽을 수 없습니다. 이름=값 꼴로 적고, 따옴표를 열었다면 닫아 주세요.
operator-unknown-setting = { $name } 설정은 없으므로 무시합니다. { $nearest } 설정을 뜻하셨나요?
operator-cannot-listen = GHOSTDICE_MONITOR_LISTEN: { $address } 주소를 열 수 없습니다. 프로세스마다 다른 포트를 써야 합니다. { $cause }
operator-no-monitor = GHOSTDICE_MONITOR_LISTEN 설정에 127.0.0.1:9464 같은 주소를 적고 봇을 다시 시작해 주세요.
operator-no-answer = { $address } 주소에서 봇이 응답하지 않습니다: { $cause }

encoder-ready = 인코더가 준비되었습니다: { $name }
encoder-missing =
    { $cause }
    인코더 없이도 봇은 돌아가지만, 영어 액션을 더 많이 놓칩니다. 네트워크에 연결한 뒤 다시 실행하거나, 그 모델의 model.safetensors와 tokenizer.json이 든 폴더를 GHOSTDICE_ENCODER_DIR로 지정하세요.
operator-no-speaker = { $line }번째 줄에 말하는 사람이 없습니다. 줄마다 "이름: 내용"으로 적고, 마스터는 gm으로 적으세요.

## Settings

matrix-bad-homeserver = GHOSTDICE_MATRIX_HOMESERVER가 없거나 올바른 웹 주소가 아닙니다. `https://matrix.example.org`처럼 봇 계정의 홈서버 주소를 적어 주세요.
matrix-bad-user = GHOSTDICE_MATRIX_USER가 없거나 사용자 ID가 아닙니다. `@dice:example.org`처럼 봇 계정을 적어 주세요.
matrix-no-credentials = Matrix 계정의 로그인 정보가 없습니다. GHOSTDICE_MATRIX_PASSWORD나 GHOSTDICE_MATRIX_TOKEN을 설정해 주세요.

## The homeserver and the account

matrix-homeserver-found = { $url }에서 Matrix 홈서버가 응답합니다.
matrix-unreachable = 홈서버({ $url })가 제대로 응답하지 않습니다({ $cause }). GHOSTDICE_MATRIX_HOMESERVER와 네트워크, 서버 상태를 확인해 주세요.
matrix-not-a-homeserver = { $url }에서 응답하는 서버는 Matrix 홈서버가 아닙니다. Matrix 앱에 홈서버로 표시되는 주소를 GHOSTDICE_MATRIX_HOMESERVER에 적어 주세요. 사용자 ID의 뒷부분과 다를 때가 많습니다.
matrix-signed-in = 봇이 { $user } 계정으로 Matrix에 로그인할 수 있습니다.
matrix-password-refused = 홈서버가 { $user } 계정의 로그인을 거부했습니다({ $cause }). GHOSTDICE_MATRIX_USER와 GHOSTDICE_MATRIX_PASSWORD를 확인해 주세요. 비밀번호 로그인이 없는 서버라면 GHOSTDICE_MATRIX_TOKEN을 설정해 주세요.
matrix-token-refused = GHOSTDICE_MATRIX_TOKEN이 틀렸거나 만료 또는 로그아웃되었습니다. 새 토큰을 받거나, 토큰을 지우고 GHOSTDICE_MATRIX_PASSWORD를 설정해 주세요.
matrix-token-deviceless = GHOSTDICE_MATRIX_TOKEN에 연결된 기기가 없어 암호화를 쓸 수 없습니다. 일반 로그인으로 받은 토큰을 쓰거나, 토큰을 지우고 GHOSTDICE_MATRIX_PASSWORD를 설정해 주세요.
matrix-wrong-user = Matrix 토큰은 { $actual } 계정의 것인데 GHOSTDICE_MATRIX_USER는 { $expected }입니다. 둘 중 하나를 고쳐 주세요.

## Encryption keys

matrix-keys-match = { $path }의 암호화 키가 홈서버에 등록된 { $device } 기기의 키와 같습니다.
matrix-keys-to-come = 봇이 시작할 때 암호화 키를 등록하고 { $path }에 보관합니다. 이 폴더를 백업해 두세요.
matrix-keys-lost = { $device } 기기의 암호화 키가 { $path }에 없습니다. 백업에서 폴더를 복원해 주세요. 복원하지 않으면 봇은 새 기기로 시작하며, 그 전에 온 암호화 메시지는 읽지 못합니다.
matrix-keys-foreign = { $device } 기기의 암호화 키가 { $path }에 없습니다. 다른 앱의 토큰을 복사했거나 폴더를 잃어버린 경우입니다. 폴더를 복원하거나, 새로 로그인해 받은 토큰을 쓰거나, GHOSTDICE_MATRIX_TOKEN을 지우고 GHOSTDICE_MATRIX_PASSWORD를 설정해 주세요.
matrix-folder-unusable = { $path }에 Matrix 키를 보관할 수 없습니다({ $cause }). GHOSTDICE_DATA_DIR에 봇이 쓸 수 있는 폴더를 지정해 주세요.
matrix-folder-open = 봇의 Matrix 키가 든 { $path } 폴더를 이 컴퓨터의 다른 사용자도 열 수 있습니다. `chmod 700`을 실행하거나 봇을 다시 시작해 주세요.
matrix-file-unreadable = { $path } 파일이 손상되었거나 더 새로운 ghostdice에서 만든 것입니다({ $cause }). 백업에서 복원하거나 업그레이드해 주세요. 파일을 지우면 봇의 기기와 아직 읽지 않은 암호화 메시지를 잃을 수 있습니다.

## Cross-signing

matrix-signed = 봇의 기기가 교차 서명되어 있습니다.
matrix-signing-to-come = 봇이 시작할 때 기기를 교차 서명합니다.
matrix-unsigned = 봇의 기기가 교차 서명되지 않아, 일부 앱에서 보낸 암호화 메시지를 읽지 못합니다. 봇을 다시 시작하면 기기에 서명하거나, 서명하지 못한 이유를 로그에 남깁니다.
matrix-signing-refused = 홈서버가 봇 기기의 교차 서명을 거부해({ $cause }), 일부 앱에서 보낸 암호화 메시지를 읽지 못합니다. 서버 관리자에게 Matrix 1.11 이상을 요청하거나 암호화하지 않은 방에서 플레이해 주세요.
matrix-signing-foreign = { $user } 계정의 교차 서명 키가 { $path }에 없습니다. 봇은 기존 키를 스스로 바꾸지 않으므로 기기가 서명되지 않고, 일부 앱에서 보낸 암호화 메시지를 읽지 못합니다. 봇이 만든 키라면 이 폴더에 cross-signing.json을 복원하고, 다른 앱이 만든 키라면 `ghostdice reset-cross-signing`을 실행해 주세요.
matrix-reset-question = 다른 앱이 만든 { $user } 계정의 교차 서명 키를 새 키로 바꿉니다. 그 앱의 세션은 인증이 풀리고, 플레이어에게 봇의 신원이 바뀌었다는 알림이 뜰 수 있습니다. 계속할까요?
matrix-reset-done = 교차 서명 키를 새로 만들고 봇의 기기에 서명했습니다. 실행 중인 봇은 다시 시작하지 않아도 됩니다. cross-signing.json을 다시 백업해 두세요.
matrix-reset-for-next-start = 교차 서명 키를 새로 만들었습니다. 봇이 시작할 때 이 키로 기기에 서명합니다. cross-signing.json을 다시 백업해 두세요.
matrix-reset-needless = 봇의 기기가 교차 서명되어 있어 키를 바꾸지 않았습니다.
matrix-reset-approval = 홈서버에서 먼저 재설정을 승인해야 합니다. { $url } 에 { $user } 계정으로 로그인해 승인한 뒤, 몇 분 안에 이 명령을 다시 실행해 주세요.
matrix-reset-needs-password = 재설정하려면 계정의 비밀번호가 필요합니다. 이번 한 번만이라도 GHOSTDICE_MATRIX_PASSWORD를 설정하고 다시 실행해 주세요.
matrix-reset-no-way = 이 홈서버에서는 비밀번호로도 브라우저 승인으로도 재설정할 수 없습니다. 서버 관리자에게 교차 서명 키 교체를 허용해 달라고 요청하거나, 봇에게 새 계정을 주세요.
matrix-reset-refused = 홈서버가 재설정을 거부해({ $cause }) 계정의 키는 그대로입니다. GHOSTDICE_MATRIX_PASSWORD를 확인해 주세요.

## What a room is told, once, when the bot cannot read someone

undecryptable-missing = 🔐 암호화 키가 오지 않아 { $name } 님의 메시지를 읽지 못했습니다. 키가 도착하면 그때 읽겠습니다. 계속 반응이 없으면 앱을 껐다 켜거나 다시 로그인한 뒤 한 번 더 보내 주세요.
undecryptable-unsigned = 🔐 { $name } 님의 메시지를 읽지 못했습니다. 봇의 기기가 교차 서명되지 않아 일부 앱이 키를 주지 않습니다. 봇 운영자에게 `ghostdice doctor` 실행을 부탁하고, 해결되면 다시 보내 주세요.
undecryptable-unverified = 🔐 { $name } 님의 앱이 인증된 기기에만 키를 주고 있어 메시지를 읽지 못했습니다. 이 방의 보안 설정에서 해당 옵션을 끄고 다시 보내 주세요.
undecryptable-no_channel = 🔐 { $name } 님의 앱이 봇과 암호화 연결을 맺지 못해 메시지를 읽지 못했습니다. 앱을 껐다 켠 뒤 다시 보내 주세요.
undecryptable-withheld = 🔐 { $name } 님의 앱이 키를 주지 않아 메시지를 읽지 못했습니다. 앱에서 봇의 기기를 차단하지 않았는지 확인하고 다시 보내 주세요.

## Replies that did not get through.

refusal-cut = ✂️ 전체 내용은 방에 올렸습니다.
message-rejected = ⚠️ 메신저가 메시지 하나를 받아 주지 않았습니다. 결과는 그대로 유효하며 `/리플레이`에서 볼 수 있고, 남은 질문은 `/대기`로 다시 볼 수 있습니다.
answers-dropped = ⚠️ 이 방에 보낼 답장이 너무 밀려서 { $count }건을 보내지 못했습니다. 판정 결과는 빠지지 않습니다. 답을 받지 못한 것은 다시 요청해 주세요.
files-waiting = ⚠️ 이 방에 보낼 파일이 너무 밀려 있습니다. 먼저 요청한 파일이 도착한 뒤에 다시 요청해 주세요.

## A file of ours that did not reach the room.

file-too-large-to-send = ⚠️ { $name } 파일이 너무 커서 이 방에는 보낼 수 없습니다 ({ $megabytes } MB).
file-not-sent = ⚠️ 파일을 보내지 못했습니다. 다시 시도해 보고, 되풀이되면 봇 운영자에게 알려 주세요.

## A private chat that could be about several campaigns.

private-campaign = 📍 { $title }
private-untitled = { $gms } 님의 캠페인
private-others = 다른 캠페인을 보려면 번호를 보내 주세요: { $others }
membership-unknown = ⚠️ 지금은 캠페인 방의 참여자를 확인할 수 없습니다. 잠시 뒤에 다시 시도해 주세요.

## Secrets that did not arrive whole.

secret-cut = ✂️ 너무 길어서 일부만 표시했습니다.
secret-undelivered = ⚠️ 비밀 내용을 전달하지 못했습니다.
read-secret = 전체 내용은 개인 대화에서 `#{ $number }`{ JOSA($number, "을/를") } 보내면 볼 수 있습니다.
read-numbers = 전체 수치는 개인 대화에서 `/일행`을 보내면 볼 수 있습니다.
no-such-secret = ⚠️ 참여 중인 방의 #{ $number }에는 볼 수 있는 비밀이 없습니다.

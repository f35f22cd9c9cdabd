## Whose move it is.

gm = 마스터
pending = ⏳ 지금 누구 차례인가요
pending-nobody = 지금은 기다리는 사람이 없습니다.
pending-narration = { $results } 결과 묘사
pending-next_post = 모두 글을 올렸습니다
pending-action = 행동을 선언할 차례입니다
pending-post = 마스터의 글 뒤로 아직 글이 없습니다
waited-minutes =
    { $amount ->
        [0] 방금
       *[other] { $amount }분째
    }
waited-hours = { $amount }시간째
waited-days = { $amount }일째
reminder = 답을 기다리는 질문이 { $count }개 있습니다. `/대기`로 다시 볼 수 있습니다.
reminder-narration = { $results } 결과의 묘사를 기다리고 있습니다.
reminder-next_post = 모두 글을 올렸습니다. 이야기를 이어 주세요.
reminder-action = 어떻게 할지 선언을 기다리고 있습니다.
reminder-post = 마스터의 새 글이 올라와 있습니다.

## Keeping a slow game moving.

prompt-trust = 💡 질문 하나가 한 시간 넘게 마스터를 기다리고 있습니다. 신뢰 모드에서는 액션이 발동하는지를 플레이어가 직접 정하고, 마스터는 한 번 눌러 무를 수 있습니다. 마스터, 신뢰 모드로 바꿀까요?
note-already_down = { $who }, { $target }{ JOSA($target, "은/는") } 이미 싸움에서 빠져 그 공격은 넘어갑니다. 대신 무엇을 하나요?
tip-hidden_numbers = 💡 방금 적은 수치는 이 방의 모두에게 보입니다. 숨기려면 같은 `/적` 명령을 제게 개인 대화로 보낸 뒤, 여기서는 이름만 적어 등장시키세요.

## Retiring.

retired = 은퇴
career-retired = { $who }{ JOSA($who, "이/가") } 은퇴합니다. 시트는 그대로 남고, 플레이어는 `/참가 미카`처럼 새 캐릭터를 만들 수 있습니다.
career-serving = { $who }{ JOSA($who, "이/가") } 일행에 복귀합니다.
refused-retired = { $name }{ JOSA($name, "은/는") } 은퇴했습니다. 다시 부르려면 `/은퇴 { $name } 복귀`.
names-retire = 은퇴
summary-retire = 시트를 남기고 캐릭터 은퇴시키기
example-retire = `/은퇴`
usage-retire =
    `/은퇴`를 보내면 내 캐릭터가 일행에서 빠지고, 새 캐릭터를 만들 수 있습니다. 시트는 `/시트 유나`로 계속 볼 수 있습니다.
    `/은퇴 유나 복귀`로 다시 부릅니다. 마스터는 누구의 이름이든 적을 수 있습니다.

# Words that lean on an earlier message. ../../en/lexicon/06_conversation.yaml says what each class is.

classes:
  consent: 그럼 그렇게 그대로 네 넵 응 좋다 오케이 ㅇㅋ ㅇㅇ ㄱㄱ 그래 진행 실행 강행
  going: $motion $rush $flee $sneak $leap 지나다 지나가다 지나치다 나가다 건너다 들어가다 걷다 통과
  menace: >-
    $gun $close_weapon $missile $peril $danger $war_machine $arm_pistol $arm_rifle $arm_shotgun $arm_smg $arm_machine_gun
    $arm_launcher
  passing: 지나다 지나가다 지나치다 통과 제치다
  cue_coming: 오다 나오다 들어오다 다가오다 나타나다 튀어나오다 내밀다 접근 등장 들이닥치다 올라오다 내려오다 보이다 진입
  cue_drawing: 꺼내다 뽑다 빼다 겨누다 뻗다 집다 치켜들다
  cue_attacking: 공격 쏘다 덤비다 달려들다 휘두르다 찌르다 돌진 발포
  cue_fleeing: 도망 도망치다 도망가다 달아나다 튀다 뛰다 도주 내빼다
  cue_opening: 열다 열리다
  cue_moving: 움직이다 꿈틀 움찔 까딱 돌리다 돌아서다 일어나다 일어서다 $cue_drawing $cue_attacking $cue_fleeing
  calm: 웃다 미소 끄덕이다 하품 손짓 인사 경례 반기다 한산 한산하다 비키다

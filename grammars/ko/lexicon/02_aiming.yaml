# At whom and with what. parser/prose/targets.py and weapons.py say what each class is for.

classes:
  aiming_marker: 에 에게 한테 께 에다 에다가 도 에게도 한테도
  aiming_verb: 겨누다 조준 겨냥 노리다 향하다 대다 정조준 달려들다 돌진
  sparing_verb: 말다 빼다 피하다 구하다 지키다 보호 감싸다 제외 놔두다
  anybody: >-
    $last_target 애 얘 걔네 쟤네 얘네 새끼 자식 적 상대 상대방 대상 목표 표적 타겟 타깃 사람 남자 여자 사내 것 거 놈들 적군 한놈 아무나 전부 모두 나머지
  describing_marker: ""
  undescribed: ""
  own: ""
  bearing: 들다 쥐다 입다 쓰다 가지다 메다 차다 있다 하다
  wounded: 다치다 부상 상처 흘리다 비틀거리다 절뚝거리다 맞다 딸피 빈사 쓰러지다
  unhurt: 멀쩡하다 멀쩡 쌩쌩하다 쌩쌩 풀피
  another: 다른 딴 나머지
  being: $enemy $war_machine $bystander $ward $comrade $person @someone
  concrete: $fixture $scenery $vehicle $system 타이어 바퀴 엔진 샌드백 과녁 허공 천장 하늘 간판 병 깡통 스피커
  beside: 옆 뒤 앞 곁 너머 쪽 근처 사이 위 아래 밑 방향
  not_a_target: >-
    $body $armed $blow $missile $distraction $speaker $time $moment $afterwards $stat @gear @move 하나 둘 셋 넷 명 번 번째 발
    방 대 개 한발 두발 한방 한대 방아쇠 트리거 시위 틈 빈틈 약점 급소 기회 거리 힘 전력 체중 정면 측면 공격 반격 일격 총구 불 불꽃 번개 동시 마지막 처음
    손가락 검지 장갑 틈새 가운데 한가운데 중심
  innocent: 인질 민간인 시민 아이 어린이 아기 증인 목격자 피해자 환자 생존자 포로 행인

  drawing_verb: 뽑다 꺼내다 들다 쥐다 잡다 겨누다 조준 견착 장전 까다 빼다 빼들다 꺼내들다 뽑아들다 바꾸다 집다 치켜들다 쓰다
  any_gun: 총 총기 화기
  any_blade: 칼 칼날
  arm_pistol: $any_gun 권총 피스톨 리볼버 매그넘 세부로 마테바 글록 베레타
  arm_rifle: $any_gun 소총 돌격소총 저격총 저격소총 라이플 카빈 장총
  arm_shotgun: $any_gun 산탄총 샷건 엽총
  arm_smg: $any_gun 기관단총 smg 우지
  arm_machine_gun: $any_gun 기관총 머신건 미니건 개틀링
  arm_launcher: 런처 바주카 유탄발사기 로켓포 rpg
  arm_taser: 테이저 테이저건 스턴건 전기충격기
  arm_bow: 활 석궁 화살
  arm_knife: $any_blade 단검 나이프 단도 비수 대검
  arm_sword: $any_blade 검 장검 일본도 카타나 블레이드 마체테
  arm_axe: 도끼 손도끼
  arm_club: 전기봉 곤봉 삼단봉 진압봉 몽둥이 톤파
  arm_thrown: $missile 섬광탄 돌 돌멩이 벽돌
  arm_body: $bare_hands 발차기 박치기 어퍼컷 팔꿈치 무릎 걷어차다 니킥 하이킥 로우킥 너클 건틀릿
  arm: $gun $close_weapon $arm_pistol $arm_rifle $arm_shotgun $arm_smg $arm_machine_gun $arm_launcher $arm_taser $arm_bow
    $arm_knife $arm_sword $arm_club $arm_thrown $bare_hands

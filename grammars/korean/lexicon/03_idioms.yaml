# Frames with no move. They come first, so these words are never taken for one.

frames:
  - {verb: "*", has: $joking, unless: 치다}
  - {verb: "*", near: 농담 취소 장난, unless_near: $enemy $danger}
  - {verb: "*", near: [$earlier $usually, $pastime]}
  - {verb: 농담 뻥 취소}
  - {verb: "*", object: $food $family, unless: $enemy $gun $close_weapon}
  - {verb: "*", has: $everyday, unless_near: $enemy $gun $close_weapon $danger $system $campsite}
  - {verb: 치다, object: 뒷북 박수 손뼉 장난 사기 농담 드립 타자 키보드 피아노 기타 드럼 시험 소리 고함 비명 헛웃음 코웃음 눈웃음 몸서리 도망 줄행랑 사고 커튼 벼락 번개 당구 골프 공 종 하이파이브 손사래 진저리 채팅 명령어 밑줄}
  - {verb: 때리다 치다 맞다, object: 멍 뼈 골 팩트 정곡 전화 낮잠}
  - {verb: 찌르다, object: 정곡 허 코 하늘 핵심 양심}
  - {verb: 차다, object: 혀 공 시계 수갑 홀스터 이불 깡통 자리 완장 목걸이}
  - {verb: 차다, object: $gun $close_weapon}
  - {verb: 찍다, object: 사진 영상 도장 점 카드 지문 좌표 셀카 스탯 번호 바코드}
  - {verb: 긋다, object: 선 밑줄 성호 성냥 획}
  - {verb: 꺾다, object: 고집 기 의지 꽃 기세}
  - {verb: $fire $deliver $throw, object: 윙크 눈빛 시선 눈총 눈길 미소 농담 질문 멘트 한마디 말 메시지 문자 링크 주소 좌표 하트 키스 돌직구 팩트 독설 떡밥 화두 주사위 다이스 폭죽 불꽃놀이 기프티콘 조명탄 신호탄 돈 파일 세이브 시간 기회 욕 잔소리, unless: $gun $enemy}
  - {verb: $fire $beat $strike $blade_verb, has: 과녁 표적지 사격장 연습장 훈련장 샌드백 허수아비 깡통 연습 훈련 더미}
  - {verb: 피하다, object: 대답 질문 답 눈길 화제 언급 자리 연락 책임 비 소나기 햇빛 말}
  - {verb: 피하다, object: 시선 눈, unless_near: $enemy 감시 카메라 몰래 순찰}
  - {verb: $endure, object: 웃음 울음 눈물 하품 화 졸음 잠 배고픔 한숨 욕 짜증 재채기 침묵}
  - {verb: 지키다, object: 약속 침묵 비밀 시간 규칙 예의 순서 매너 법 원칙 의리 선}
  - {verb: 막다 틀어막다 가리다 감싸다 감싸안다, object: 귀 입 코 눈 얼굴 머리 컵 잔 말 하품 상처, unless_near: $danger}
  - {verb: 살피다 보다 살펴보다, object: 눈치 메뉴 메뉴판 시계 거울}
  - {verb: 꽂다 넣다 박다, object: $gun $blade 손 열쇠 이어폰 충전기 빨대 탄창, has: 홀스터 칼집 총집 주머니 허리춤 품 가방 집 충전기 권총집}
  - {verb: 저격 공격 폭격 타격 폭행, has: 취향 팩트 심장 감성 지갑 통장, unless: $enemy $gun}
  - {verb: $strike, goal: 입, object: 손전등 담배 빨대 사탕}
  - {verb: 회복, object: 기분 멘탈 컨디션 신뢰 관계 자신감 평정 정신 의식 명예 평정심}
  - {verb: $study $examine $look, object: $gun 탄창 탄약 잔탄 장비 시계 시간 메시지 문자 메일 시트 일정 메뉴 메뉴판 $game_talk, unless_near: $enemy $clue}

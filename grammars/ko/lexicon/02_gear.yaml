# Handling gear. parser/requests/gear.py says what each class is for.

classes:
  using: 쓰다 사용 바르다 붙이다 놓다 주사 뿌리다 마시다 먹다 먹이다 감다 치료 응급처치 지혈
  giving: 주다 건네다 건네주다 넘기다 넘겨주다 드리다 쥐여주다 던져주다 빌려주다 전달 양도 맡기다
  dropping: 버리다 내버리다 내던지다 폐기 내팽개치다
  reloading_verb: 재장전 장전 리로드
  first_aid: 구급팩 응급팩 구급상자 구급키트 메디킷 메드킷 키트 붕대 물약 포션 지혈제 치료제 약

# Handling gear and money. parser/requests/gear.py, trade.py and goods.py say what each class is for.

classes:
  using: 쓰다 사용 바르다 붙이다 놓다 주사 뿌리다 마시다 먹다 먹이다 감다 치료 응급처치 지혈
  giving: 주다 건네다 건네주다 넘기다 넘겨주다 드리다 쥐여주다 던져주다 빌려주다 전달 양도 맡기다
  dropping: 버리다 내버리다 내던지다 폐기 내팽개치다
  reloading_verb: 재장전 장전 리로드
  readying: 뽑다 꺼내다 빼들다 꺼내들다 뽑아들다 들다 쥐다 바꾸다 교체 장착
  first_aid: 구급팩 응급팩 구급상자 구급키트 메디킷 메드킷 키트 붕대 물약 포션 지혈제 치료제 약

  buying: 사다 살다 구입 구매 사들이다 # 삽니다 may be read as 살다
  paying: 내다 지불 결제 송금 이체 치르다 계산 갚다 쓰다
  keeping: 챙기다 루팅 노획 압수 획득
  picking_up: 줍다 집다 가져가다
  not_taking: ""
  object_marker: 은 는 도
  taken_from: 에서 에게서 한테서
  price_marker: "" # 8을 쓴다 is as often XP
  price_of_each: 개당 씩 하나에 각각
  goods_joiner: 와 과 랑 이랑 하고 및 그리고 도
  not_goods: 시간 경험치 경치 정신 몸 밥 술 끼니 건강 짐 장비 예비 실속 눈치 잇속 이득 증거물 증거품 거 것

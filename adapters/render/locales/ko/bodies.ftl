## A second character, and what a sheet says of a character besides its numbers.

note-second_body = 문장의 주어를 { $who }{ JOSA($who, "으로/로") } 쓰면 이 캐릭터가 움직입니다. 주어가 없으면 원래 캐릭터가 움직입니다.
described = { $who } · { $aspect }: { $text }
aspect-looks = 외모
aspect-drive = 동기
aspect-cyberbody = 의체
aspect-portrait = 초상화
refused-not_a_link = 초상화에는 https://로 시작하는 그림 주소를 적어 주세요.

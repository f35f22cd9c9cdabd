refused-spoiler_in_command = 명령어에 적은 말은 모두에게 그대로 보여서 스포일러를 가릴 수 없습니다. 스포일러를 빼고 다시 보내 주세요.

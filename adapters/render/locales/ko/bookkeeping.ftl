refused-too_much_bookkeeping = 메시지 하나로는 { $most }건까지만 처리할 수 있어서 아무것도 반영하지 않았습니다. 나누어 보내 주세요.

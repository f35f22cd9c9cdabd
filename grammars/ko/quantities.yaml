# How many and how much, in Korean. parser/quantities.py reads it.

numbers: {하나: 1, 둘: 2, 셋: 3, 넷: 4, 다섯: 5, 여섯: 6, 일곱: 7, 여덟: 8, 아홉: 9}
# These are other words too, so they count only before a counter or a currency.
bound_numbers: {한: 1, 두: 2, 세: 3, 네: 4, 스무: 20, 일: 1, 이: 2, 삼: 3, 사: 4, 오: 5, 육: 6, 칠: 7, 팔: 8, 구: 9}
tens: {열: 10, 스물: 20, 서른: 30}
scales: {십: 10, 백: 100, 천: 1000, 만: 10000, 억: 100000000}
counters: [개, 자루, 정, 발, 병, 벌, 통, 장, 대, 봉지, 묶음, 다발, 세트]
currencies: [엔, 원, 크레딧, 크레디트, 달러, 골드, 닢, 냥]

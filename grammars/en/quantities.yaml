# How many and how much, in English. parser/quantities.py reads it.

numbers: {one: 1, another: 1, two: 2, a couple of: 2, a pair of: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8,
          nine: 9, ten: 10, eleven: 11, twelve: 12, a dozen: 12, fifteen: 15}
tens: {twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90}
scales: {hundred: 100, thousand: 1000, k: 1000, grand: 1000, million: 1000000}
currencies: [yen, nuyen, credit, credits, cred, creds, cr, dollar, dollars, buck, bucks, eddies, euros, won, coin, coins, gold,
             gp, silver, crown, crowns]

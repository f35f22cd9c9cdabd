refused-too_much_bookkeeping = One message can make { $most } changes at most, so I have made none of these. Send them in smaller parts.

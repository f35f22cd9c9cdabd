## A private chat that could be about several campaigns.

private-campaign = 📍 { $title }
private-untitled = { $gms }'s campaign
private-others = For another campaign, send its number: { $others }
membership-unknown = ⚠️ I cannot check who is in the campaign's room just now. Please try again in a moment.

## Secrets that did not arrive whole.

secret-cut = ✂️ Too long to show here.
secret-undelivered = ⚠️ A secret could not be delivered.
read-secret = To read it whole, send me `#{ $number }` in a private chat.
read-numbers = For all the numbers, send me `/party` in a private chat.
no-such-secret = ⚠️ #{ $number } holds no secret for you in any campaign whose room you are in.

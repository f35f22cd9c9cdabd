## A second character, and what a sheet says of a character besides its numbers.

note-second_body = Begin a sentence with the name, and { $who } acts. “I” is still your first character.
described = { $who } · { $aspect }: { $text }
aspect-looks = Looks
aspect-drive = Drive
aspect-cyberbody = Cyberbody
aspect-portrait = Portrait
refused-not_a_link = A portrait is the address of a picture, which begins with https://.

refused-spoiler_in_command = I repeat a command's words where everyone can read them, so I cannot keep this spoiler. Send the command without it.

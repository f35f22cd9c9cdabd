## A room's admin takes over a campaign that someone else opened.

news-reclaimed =
    👻 { $name }, an admin of the room, takes over as the campaign's only GM.{ $linked ->
        [yes] {" "}Other rooms are linked to it: `/rooms` lists them, and `/unlink 2` parts one.
       *[no] {""}
    }
refused-admin_reclaims = This room has a campaign already. Until its first result, an admin of the room can take it over with `/start`.
refused-admins_unknown = I could not check who this room's admins are. Please try again in a moment.

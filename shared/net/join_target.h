// Where to join, as a player types or pastes it.
#pragma once

#include "net/invitation.h"

typedef struct {
    // Either may be "". Each has space for more than is valid, so what was too long is refused where it is
    // used, and never cut down to the name of something else.
    char address[2 * HOST_SIZE];
    char room[2 * DISPLAY_NAME_SIZE];

    // Only an invitation link gives these; see Invitation.
    SeatChoice seat;
    Fingerprint key;
    PageUrl page;
    Error problem; // "" unless the text is a link that cannot be used, and then nothing else is set
} JoinTarget;

// The one reader for --join and the Join page. It takes an invitation link, a room code alone, or
// "[udp://]HOST[:PORT][/ROOM]" with a space or a comma allowed in place of the slash. It ignores the spaces,
// quotes and brackets that come with text copied from a message.
JoinTarget join_target_read(const char *text);

// The lines of a room's chat: what people say, the audience's calls, the server's notices, and what happens
// in the room. Only the first and third are text; a client words the rest in its own language.
#pragma once

#include "net/lobby_view.h"

enum { CHAT_CHARACTER_LIMIT = 200, CHAT_TEXT_SIZE = 4 * CHAT_CHARACTER_LIMIT + 1 };
// A person may say CHAT_BURST lines at once, and then one every CHAT_EVERY_SECONDS.
enum { CHAT_BURST = 5, CHAT_EVERY_SECONDS = 2, HECKLE_EVERY_SECONDS = 3 };

// All these numbers are on the wire.
typedef enum { HECKLE_BRAVO, HECKLE_BOO, HECKLE_BEHIND_YOU, HECKLE_ENCORE, HECKLE_COUNT } Heckle;

// Why a request was not carried out.
typedef enum {
    REFUSAL_TOO_FAST,
    REFUSAL_NOT_NOW,       // not in this state of the room, or not for one in that part
    REFUSAL_NOT_READY,     // to start alone, while the other player is there
    REFUSAL_OTHER_IS_AWAY, // and so cannot agree
    REFUSAL_UNKNOWN_STAGE, // the server does not have it, or no longer does
    REFUSAL_NO_DUEL_STAGE,
    REFUSAL_BAD_SAVE,
    REFUSAL_AUDIENCE_FULL,
    REFUSAL_DRAINING, // the server is about to stop, and starts no match
    LOBBY_REFUSAL_COUNT
} LobbyRefusal;

typedef enum {
    CHAT_SAID,    // `text`
    CHAT_HECKLED, // `detail` is a Heckle
    CHAT_NOTICE,  // `text`, from the server's operator; there is no person
    CHAT_REFUSED, // to the person who asked alone; `detail` is a LobbyRefusal
    CHAT_JOINED,
    CHAT_LEFT,
    CHAT_RENAMED,   // `text` is the old name
    CHAT_TOOK_SEAT, // from the queue; `detail` is the Role
    // `detail` is the ProposalKind, and the person is who answered, or for a lapse who had proposed.
    CHAT_ACCEPTED,
    CHAT_DECLINED,
    CHAT_LAPSED,
    CHAT_KIND_COUNT
} ChatKind;

typedef struct {
    ChatKind kind;
    PersonId person;
    char name[DISPLAY_NAME_SIZE]; // as it was then
    int32_t detail;
    char text[CHAT_TEXT_SIZE];
} ChatLine;

// UTF-8 of 1 to CHAT_CHARACTER_LIMIT characters, not all spaces, with no control character, line separator or
// bidirectional override.
bool chat_text_is_valid(const char *text);

void chat_line_write(Packet *packet, const ChatLine *line);
bool chat_line_read(BitReader *in, ChatLine *line);

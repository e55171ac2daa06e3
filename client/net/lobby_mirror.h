// A client's copy of what its room has told it outside the match: the lobby's view, the chat and the stages
// on offer.
#pragma once

#include "client/net/chat_log.h"

// All zeros is an empty one.
typedef struct {
    LobbyView view, arriving;
    Micros view_received_at;
    ChatLog chat;
    StageOffer offer;
} LobbyMirror;

typedef enum { MIRROR_MALFORMED, MIRROR_READ, MIRROR_NEW_VIEW } MirrorResult;

// For SERVER_LOBBY_VIEW, SERVER_CHAT and SERVER_STAGE_OFFER.
MirrorResult lobby_mirror_read(LobbyMirror *mirror, int kind, BitReader *in, Micros now);
int32_t lobby_mirror_seconds_left(const LobbyMirror *mirror, Micros now);

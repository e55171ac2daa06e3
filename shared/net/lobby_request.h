// What a member asks of its room: everything in the lobby, consent, and chat.
#pragma once

#include "net/chat.h"

// These numbers are on the wire.
typedef enum {
    REQUEST_CHOOSE,    // `setup` and `stage`
    REQUEST_READY,     // `yes`, to the choice of that `number`
    REQUEST_START,     // alone
    REQUEST_PROPOSE,   // `number` is a ProposalKind
    REQUEST_ANSWER,    // `yes`, to the proposal of that `number`
    REQUEST_RETURN,    // to the lobby, from an ending
    REQUEST_STEP_DOWN, // into the audience
    REQUEST_QUEUE,     // `yes` to join it
    REQUEST_HECKLE,    // `number` is a Heckle
    REQUEST_SAY,       // `text`
    REQUEST_RENAME,    // `text`
    REQUEST_EDITING,   // `yes` while in the stage editor
    REQUEST_KIND_COUNT
} RequestKind;

typedef struct {
    RequestKind kind;
    bool yes;
    int32_t number;
    char text[CHAT_TEXT_SIZE];
    StageId stage;   // as in a Join
    RoomSetup setup; // with no stage
} LobbyRequest;

// A display name that could also be said in chat.
bool person_name_is_valid(const char *name);

void lobby_request_write(Packet *packet, const LobbyRequest *request);
bool lobby_request_read(BitReader *in, LobbyRequest *request);

// With no snapshots or inputs to show that the line is alive, a client in the lobby sends a Ping, and the
// server sends its `stamp` back in a Pong. `kind` is CLIENT_PING or SERVER_PONG.
void ping_write(Packet *packet, int kind, uint16_t stamp);
bool ping_read(BitReader *in, uint16_t *stamp);

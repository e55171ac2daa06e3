// The kinds of message, and those for joining and leaving a room; the others have files of their own. Each is
// a kind and then its body. A reader is called after the kind has been read, and is false for anything
// malformed.
#pragma once

#include "content/content.h"
#include "net/bitstream.h"
#include "net/link.h"
#include "net/room_setup.h"
#include "net/server_key.h"
#include "net/ticket.h"

// Raise the first term when a message changes. Clients predict, so other rules are another protocol too.
// The first fields of a hello (see secure_session.h), which begins as a Join does, and the whole of a
// Disconnect never change, so any two versions can tell.
enum { FIRST_VERSION = 200, PROTOCOL_VERSION = 200 + RULES_VERSION };

typedef enum {
    CLIENT_JOIN,
    CLIENT_INPUTS,
    CLIENT_SEAT_REQUEST,
    CLIENT_LEAVE,
    CLIENT_LIST_REQUEST,
    CLIENT_FETCH,
    CLIENT_ROOM_COMMAND,
    CLIENT_LOBBY_REQUEST,
    CLIENT_PING,
    CLIENT_UPLOAD
} ClientMessage;
typedef enum {
    SERVER_DISCONNECT,
    SERVER_SNAPSHOT,
    SERVER_WELCOME,
    SERVER_ROSTER,
    SERVER_JOURNAL_PAGE,
    SERVER_LISTING,
    SERVER_PIECE,
    SERVER_ANSWER,
    SERVER_LOBBY_VIEW,
    SERVER_CHAT,
    SERVER_STAGE_OFFER,
    SERVER_PONG,
    SERVER_UPLOAD_REPLY
} ServerMessage;

// A kind from 7 up is written as 7, and then a sub-kind that is the rest.
enum { MESSAGE_KIND_BITS = 3, SUB_KIND_BITS = 5, VERSION_BITS = 16, AUDIENCE_BOUND = 256 };

// The low bits of a show's id count its room's matches. Snapshots, inputs and fetches carry them, so that one
// from an earlier match is not taken for this one's.
enum { MATCH_TAG_BOUND = 4 };

static inline int32_t match_tag_of(uint32_t show_id)
{
    return (int32_t)(show_id % MATCH_TAG_BOUND);
}

typedef struct {
    uint8_t bytes[PACKET_CAP];
    size_t size;
} Packet;

BitWriter packet_begin(Packet *packet, int kind);
// False if it did not fit.
bool packet_end(Packet *packet, BitWriter *out);
int packet_kind(BitReader *in);
void packet_send(const Packet *packet, Link *link, Peer peer, Delivery delivery);

typedef struct {
    char name[NAME_SIZE];
    uint64_t hash;
    uint32_t edition; // the Level's, for a stage that a player brings or has brought; or else 0
} StageId;

void stage_id_write(BitWriter *out, const StageId *id);
void stage_id_read(BitReader *in, StageId *id);
// As duel_head_start gives it. Replays store it this way too.
void head_start_write(BitWriter *out, int32_t head_start);
int32_t head_start_read(BitReader *in);
// All but its stage.
void room_setup_write(BitWriter *out, const RoomSetup *setup);
void room_setup_read(BitReader *in, RoomSetup *setup);

// Of the server's password: see secure_session_prove_password.
typedef struct {
    bool given;
    uint8_t bytes[PROOF_SIZE];
} PasswordProof;

typedef struct {
    PasswordProof proof;
    Ticket ticket;
    uint64_t content_hash;
    SeatChoice seat;
    char room[DISPLAY_NAME_SIZE], name[DISPLAY_NAME_SIZE];
    bool wants_journal; // for a replay of its own
    StageId stage;      // "" for the show's first act; it stands for `setup.stage`
    RoomSetup setup;
    bool unlisted;
    bool in_lobby; // a new room begins there, with `setup` as its choice
    bool bot;
    bool returning;         // it is reconnecting. The rest is sent only then.
    bool may_reopen;        // if the room has gone, from `setup`
    uint32_t show_id;       // as its Welcome said
    int32_t pages_received; // of that show's journal
} Join;

void join_write(Packet *packet, const Join *join);
bool join_read(BitReader *in, Join *join);

// These numbers are on the wire: append only.
typedef enum {
    DISCONNECT_NONE,
    DISCONNECT_VERSION_MISMATCH,
    DISCONNECT_CONTENT_MISMATCH,
    DISCONNECT_UNKNOWN_STAGE,
    DISCONNECT_STAGE_MISMATCH,
    DISCONNECT_HERO_TAKEN,
    DISCONNECT_UNDERSTUDY_TAKEN,
    DISCONNECT_SEATS_TAKEN,
    DISCONNECT_AUDIENCE_FULL,
    DISCONNECT_SERVER_FULL,
    DISCONNECT_NO_DEV,
    DISCONNECT_BAD_SAVE,
    DISCONNECT_MALFORMED,
    DISCONNECT_TIMED_OUT,
    DISCONNECT_CLOSING,
    DISCONNECT_LEFT,
    DISCONNECT_NEEDS_PASSWORD,
    DISCONNECT_WRONG_PASSWORD,
    DISCONNECT_TOO_MANY_GUESSES,
    DISCONNECT_ADDRESS_FULL,
    DISCONNECT_RATE_LIMITED,
    DISCONNECT_DRAINING,
    DISCONNECT_SEAT_HELD,
    DISCONNECT_LOCKED,
    DISCONNECT_REMOVED,
    DISCONNECT_NO_SUCH_CODE,
    DISCONNECT_ROOM_GONE,      // and only its hero can open it again
    DISCONNECT_ROOM_REUSED,    // by another show
    DISCONNECT_REPLACED,       // by a newer connection with the same ticket
    DISCONNECT_ROOM_RESTARTED, // the room is restarting from a save
    DISCONNECT_STAGE_TOO_BIG,
    DISCONNECT_TAMPERED,
    DISCONNECT_NO_DUEL_STAGE,
    DISCONNECT_KICKED, // by the server's operator
    DISCONNECT_BANNED,
    DISCONNECT_DRAINED, // its room had no match running on a server that is draining
    DISCONNECT_COUNT
} DisconnectCause;

// Why a client is refused or disconnected.
typedef struct Disconnect {
    int32_t cause; // a later version may have more
    // The server's PROTOCOL_VERSION, or else a detail, which is below FIRST_VERSION: for DISCONNECT_SEAT_HELD
    // the seconds that are left, and for DISCONNECT_CLOSING perhaps CLOSED_BY_PLAYER. When one seat is
    // refused and the other is free, OTHER_SEAT_FREE plus any such seconds.
    int32_t number;
} Disconnect;

// The server was in a player's game, and that player has left.
enum { CLOSED_BY_PLAYER = 1 };
enum { OTHER_SEAT_FREE = 100 };

void disconnect_write(Packet *packet, Disconnect disconnect);
bool disconnect_read(BitReader *in, Disconnect *disconnect);

typedef struct {
    bool lockstep;    // the room steps once for each of this client's inputs
    uint32_t show_id; // tells one match from another: random, but for its match tag
    bool after_lobby; // the match was started from the lobby
    int32_t act_count;
    StageId acts[ACT_CAP], rehearsal;
    int32_t next_part; // while it is being read; 0 once it is whole
} Welcome;

// A long playlist takes several packets, numbered from 0. True if another must follow.
bool welcome_write(Packet *packet, const Welcome *welcome, int32_t part);
// Adds one of them to a welcome that began as all zeros. Part 0 starts it again.
bool welcome_read(BitReader *in, Welcome *welcome);
StageId stage_id(const Level *level);
// A stage with that hash and any edition given, preferably of that name too, or NULL.
const Level *stage_find_by_id(const Content *content, const StageId *id);

void roster_write(Packet *packet, const Roster *roster);
bool roster_read(BitReader *in, Roster *roster);

void seat_request_write(Packet *packet, Role role);
bool seat_request_read(BitReader *in, Role *role);
void leave_write(Packet *packet);
void list_request_write(Packet *packet, const PasswordProof *proof);
bool list_request_read(BitReader *in, PasswordProof *proof);

// What a room's owner may ask. The first three are numbered as Roles are.
typedef enum {
    ROOM_COMMAND_REMOVE_HERO,
    ROOM_COMMAND_REMOVE_UNDERSTUDY,
    ROOM_COMMAND_REMOVE_AUDIENCE,
    ROOM_COMMAND_LOCK,
    ROOM_COMMAND_UNLOCK,
    ROOM_COMMAND_COUNT
} RoomCommand;

void room_command_write(Packet *packet, RoomCommand command);
bool room_command_read(BitReader *in, RoomCommand *command);

// A piece of a room's journal, which only the server's code can read; a client only stores it in its replay.
typedef struct {
    uint8_t bytes[PACKET_CAP - 8];
    size_t size;
} JournalPage;

void journal_page_write(Packet *packet, const uint8_t *bytes, size_t size);
bool journal_page_read(BitReader *in, JournalPage *page);

// Only the low bits of a room's clock are sent. The reader takes the value nearest to `near`.
enum { CLOCK_BITS = 12 };
void clock_write(BitWriter *out, int32_t clock);
int32_t clock_read(BitReader *in, int32_t near);

// The protocol, but for inputs and snapshots. Each message is a kind and then its body; a reader is called
// after the kind has been read, and is false for anything malformed.
#pragma once

#include "net/link.h"
#include "net/request.h"
#include "net/session.h"
#include "net/stream.h"
#include "net/ticket.h"

// Raise the first term when a message changes. Clients predict, so other rules are another protocol too.
// The first fields of a hello (see session.h), which begins as a Join does, and the whole of a Farewell never
// change, so any two versions can tell.
enum { FIRST_VERSION = 200, PROTOCOL_VERSION = 200 + RULES_VERSION };

typedef enum {
    CLIENT_JOIN,
    CLIENT_INPUTS,
    CLIENT_ASK_SEAT,
    CLIENT_LEAVE,
    CLIENT_INQUIRE,
    CLIENT_FETCH,
    CLIENT_MANAGE
} ClientMessage;
typedef enum {
    SERVER_FAREWELL,
    SERVER_SNAPSHOT,
    SERVER_WELCOME,
    SERVER_COMPANY,
    SERVER_PAGE,
    SERVER_LISTING,
    SERVER_PIECE,
    SERVER_ANSWER
} ServerMessage;

enum { MESSAGE_KIND_BITS = 3, VERSION_BITS = 16, AUDIENCE_BOUND = 256 };

typedef struct {
    uint8_t bytes[PACKET_CAP];
    size_t size;
} Packet;

Writer packet_begin(Packet *packet, int kind);
// False if it did not fit.
bool packet_end(Packet *packet, Writer *out);
int packet_kind(Reader *in);
void packet_send(const Packet *packet, Link *link, Peer peer, Delivery delivery);

typedef struct {
    char name[NAME_SIZE];
    uint64_t hash;
} StageMark;

// Of the server's password: see session_prove.
typedef struct {
    bool given;
    uint8_t bytes[PROOF_SIZE];
} PasswordProof;

typedef struct {
    PasswordProof proof;
    Ticket ticket;
    uint64_t content_hash;
    SeatWish seat;
    char room[LABEL_SIZE], name[LABEL_SIZE];
    bool wants_journal; // for a replay of its own
    StageMark stage;    // "" for the show's first act; it stands for `opening.stage`
    Opening opening;
    bool unlisted;
    bool returning;      // its line dropped. The rest counts only then.
    bool may_reopen;     // if the room has gone, from `opening`
    uint32_t show;       // as its Welcome said
    int32_t pages_heard; // of that show's journal
} Join;

void join_write(Packet *packet, const Join *join);
bool join_read(Reader *in, Join *join);

// Numbered for ever.
typedef enum {
    FAREWELL_NONE,
    FAREWELL_OTHER_VERSION,
    FAREWELL_OTHER_CONTENT,
    FAREWELL_UNKNOWN_STAGE,
    FAREWELL_OTHER_STAGE,
    FAREWELL_HERO_TAKEN,
    FAREWELL_UNDERSTUDY_TAKEN,
    FAREWELL_SEATS_TAKEN,
    FAREWELL_AUDIENCE_FULL,
    FAREWELL_SERVER_FULL,
    FAREWELL_NO_DEV,
    FAREWELL_BAD_BOOKMARK,
    FAREWELL_MALFORMED,
    FAREWELL_SILENT,
    FAREWELL_CLOSING,
    FAREWELL_ASKED,
    FAREWELL_NEEDS_PASSWORD,
    FAREWELL_WRONG_PASSWORD,
    FAREWELL_TOO_MANY_GUESSES,
    FAREWELL_ADDRESS_FULL,
    FAREWELL_TOO_FAST,
    FAREWELL_DRAINING,
    FAREWELL_SEAT_HELD,
    FAREWELL_LOCKED,
    FAREWELL_REMOVED,
    FAREWELL_NO_SUCH_CODE,
    FAREWELL_ROOM_GONE,   // and only its hero can open it again
    FAREWELL_ROOM_REUSED, // by another show
    FAREWELL_REPLACED,    // by a newer connection with the same ticket
    FAREWELL_COME_AGAIN,  // the room is being opened afresh
    FAREWELL_STAGE_TOO_BIG,
    FAREWELL_TAMPERED,
    FAREWELL_COUNT
} FarewellCause;

// Why a client is refused or let go.
typedef struct Farewell {
    int32_t cause; // a later version may have more
    // The server's PROTOCOL_VERSION, or else a detail, which is below FIRST_VERSION: for FAREWELL_SEAT_HELD
    // the seconds that are left, and for FAREWELL_CLOSING perhaps CLOSED_BY_PLAYER.
    int32_t number;
} Farewell;

// The server was in a player's game, and that player has left.
enum { CLOSED_BY_PLAYER = 1 };

void farewell_write(Packet *packet, Farewell farewell);
bool farewell_read(Reader *in, Farewell *farewell);

typedef struct {
    bool sets_pace; // the room steps once for each of this client's inputs
    uint32_t show;  // a random number, which tells one opening of a room from another
    int32_t act_count;
    StageMark acts[ACT_CAP], rehearsal;
} Welcome;

void welcome_write(Packet *packet, const Welcome *welcome);
bool welcome_read(Reader *in, Welcome *welcome);
StageMark stage_mark(const Level *level);
// The stage of that name and meaning, or NULL.
const Level *stage_marked(const Content *content, const StageMark *mark);

void company_write(Packet *packet, const Company *company);
bool company_read(Reader *in, Company *company);

void ask_seat_write(Packet *packet, Role role);
bool ask_seat_read(Reader *in, Role *role);
void leave_write(Packet *packet);
void inquire_write(Packet *packet, const PasswordProof *proof);
bool inquire_read(Reader *in, PasswordProof *proof);

// What whoever is in charge of a room may ask. The first three are numbered as Roles are.
typedef enum {
    MANAGE_REMOVE_HERO,
    MANAGE_REMOVE_UNDERSTUDY,
    MANAGE_REMOVE_AUDIENCE,
    MANAGE_LOCK,
    MANAGE_UNLOCK,
    MANAGE_COUNT
} Manage;

void manage_write(Packet *packet, Manage manage);
bool manage_read(Reader *in, Manage *manage);

// A piece of a room's journal, which only the server's code can read; a client just files it in its replay.
typedef struct {
    uint8_t bytes[PACKET_CAP - 8];
    size_t size;
} JournalPage;

void page_write(Packet *packet, const uint8_t *bytes, size_t size);
bool page_read(Reader *in, JournalPage *page);

// Only the low bits of a room's clock travel. The reader takes the nearest that fits.
enum { CLOCK_BITS = 12 };
void clock_write(Writer *out, int32_t clock);
int32_t clock_read(Reader *in, int32_t near);

// The protocol, but for inputs and snapshots. Each message is a kind and then its body; a reader is called
// after the kind has been read, and is false for anything malformed.
#pragma once

#include "net/link.h"
#include "net/request.h"
#include "net/stream.h"

// Raise the first term when a message changes. Clients predict, so other rules are another protocol too.
// The first fields of a Join and the whole of a Farewell never change, so any two versions can tell.
enum { PROTOCOL_VERSION = 100 + RULES_VERSION };

typedef enum { CLIENT_JOIN, CLIENT_INPUTS, CLIENT_ASK_SEAT, CLIENT_LEAVE } ClientMessage;
typedef enum { SERVER_FAREWELL, SERVER_SNAPSHOT, SERVER_WELCOME, SERVER_COMPANY, SERVER_PAGE } ServerMessage;

enum { MESSAGE_KIND_BITS = 3 };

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

typedef struct {
    int32_t version; // if it is another, nothing below was read
    uint64_t content_hash;
    SeatWish seat;
    char room[LABEL_SIZE], name[LABEL_SIZE];
    bool wants_journal; // for a replay of its own
    StageMark stage;    // "" for the show's first act; it stands for `opening.stage`
    Opening opening;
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
    FAREWELL_COUNT
} FarewellCause;

// Why a client is refused or let go.
typedef struct {
    int32_t cause; // a later version may have more
    int32_t version;
} Farewell;

void farewell_write(Packet *packet, Farewell farewell);
bool farewell_read(Reader *in, Farewell *farewell);

typedef struct {
    bool sets_pace; // the room steps once for each of this client's inputs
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

// A piece of a room's journal, which only the server's code can read; a client just files it in its replay.
typedef struct {
    uint8_t bytes[PACKET_CAP - 8];
    size_t size;
} Page;

void page_write(Packet *packet, const uint8_t *bytes, size_t size);
bool page_read(Reader *in, Page *page);

// Only the low bits of a room's clock travel. The reader takes the nearest that fits.
enum { CLOCK_BITS = 12 };
void clock_write(Writer *out, int32_t clock);
int32_t clock_read(Reader *in, int32_t near);

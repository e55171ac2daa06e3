// The inside of a Play, for the files that make it up. Others use play.h.
#pragma once

#include "base/paths.h"
#include "net/bundle.h"
#include "play/call.h"
#include "play/compose.h"
#include "play/easing.h"
#include "play/event_queue.h"
#include "play/gauge.h"
#include "play/kept_ticket.h"
#include "play/pace.h"
#include "replay/recorder.h"

// What is known of the present connection, and forgotten with it.
typedef struct {
    Link *link; // sealed; NULL between tries
    bool opened, welcomed, has_company;
    bool fetching, fetched; // `fetched` once the server has been told so
    Micros asked_at, round_trip;
    Micros silence; // while this program was listening
    Welcome welcome;
    Programme programme; // it becomes the Play's with the first snapshot
    int32_t fetched_act;
    Bundle bundle;
} Connection;

struct Play {
    const Content *content;
    Content *fetched; // a branch of it, or NULL
    Address address;
    Dialler dialler;
    ServerName server;
    Trust trust;
    Fingerprint server_key; // "" until the first handshake
    Join join;              // kept fit for coming back with
    KeptTicket kept;
    bool wants_ticket_kept; // until it has had a seat to keep it for
    int32_t fresh_starts;   // of its first join
    PlayState state;
    Setback setback;
    Connection connection;

    bool begun, sets_pace;
    Micros now;
    Micros away;       // while reconnecting: since the server was last heard
    Setback last_try;  // why the server would not have it back yet, or all zeros
    int32_t bookmarks; // the Bill's, when the join's opening was last brought up to date
    uint32_t shown;    // the show that the timeline is of
    int32_t resumes, reopenings;
    Programme programme;
    Company company;

    Path record_path;
    bool record_if_able;
    Recorder *recorder;
    Error record_fault; // of a replay that has been closed

    int32_t first_tick; // of those played without a break
    int32_t sent_tick, changed_tick;
    Schema schema;
    Timeline timeline;
    Pace pace;
    Prediction prediction;
    EventQueue events;
    Easing easing;
    Gauge gauge;
    Frame frame, sight;
};

// Queues it until the link is flushed.
void play_send(Play *play, const Packet *packet, Delivery delivery);
// Sends it at once, for certain.
void play_send_certain(Play *play, const Packet *packet);
// Ends it for good.
void play_fail(Play *play, Setback setback);
// Takes in everything that has arrived.
void play_receive(Play *play);
void play_hear_opening(Play *play);
// `sealed` if it is surely the server's word.
void play_hear_parting(Play *play, Farewell farewell, bool sealed);
void play_disconnect(Play *play);

// Drops a line that has gone quiet, tries another, or gives up. `gap` has passed since the last call.
void play_check_line(Play *play, Micros gap);
// False if this Play cannot come back.
bool play_lose_line(Play *play);
// Starts a first join afresh, if the cause is a stale ticket, a room that is opening again, or that this
// program was too busy loading to finish joining.
bool play_come_again(Play *play, int32_t cause);
// Keeps what it would need to come back, from each newest snapshot.
void play_prepare_way_back(Play *play, const Tableau *newest);

// These are false for a malformed message.
bool play_hear_welcome(Play *play, Reader *in);
bool play_hear_piece(Play *play, Reader *in);
bool play_hear_page(Play *play, Reader *in);

// For the show that the connection has been welcomed to. It closes any replay before it.
void play_open_replay(Play *play);
void play_close_replay(Play *play);

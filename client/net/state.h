// The inside of a NetClient, for the files that make it up. Others use play.h.
#pragma once

#include "base/paths.h"
#include "client/net/clock_sync.h"
#include "client/net/connector.h"
#include "client/net/correction_smoothing.h"
#include "client/net/event_queue.h"
#include "client/net/frame_builder.h"
#include "client/net/net_stats.h"
#include "client/net/ticket_file.h"
#include "content/content.h"
#include "net/stage_transfer.h"
#include "replay/replay_writer.h"

// What is known of the present connection, and forgotten with it.
typedef struct {
    Link *link; // sealed; NULL between tries
    bool opened, welcomed, has_company;
    bool fetching, fetched; // `fetched` once the server has been told so
    Micros asked_at, round_trip;
    Micros silence; // while this program was listening
    Welcome welcome;
    Playlist programme; // it becomes the NetClient's with the first snapshot
    int32_t fetched_act;
    CompressedStage bundle;
} ConnectionAttempt;

struct NetClient {
    const Content *content;
    Content *fetched; // a branch of it, or NULL
    Address address;
    Dialer dialer;
    ServerName server;
    ServerTrust trust;
    Fingerprint server_key; // "" until the first handshake
    Join join;              // kept fit for coming back with
    TicketFile kept;
    bool wants_ticket_kept; // until it has had a seat to keep it for
    int32_t fresh_starts;   // of its first join
    NetClientState state;
    JoinError setback;
    ConnectionAttempt connection;

    bool begun, sets_pace;
    Micros now;
    Micros away;        // while reconnecting: since the server was last heard
    JoinError last_try; // why the server would not have it back yet, or all zeros
    int32_t bookmarks;  // the MatchState's, when the join's opening was last brought up to date
    uint32_t shown;     // the show that the timeline is of
    int32_t resumes, reopenings;
    Playlist programme;
    Roster company;

    Path record_path;
    bool record_if_able;
    ReplayWriter *recorder;
    Error record_fault; // of a replay that has been closed

    int32_t first_tick; // of those played without a break
    int32_t sent_tick, changed_tick;
    Schema schema;
    SnapshotBuffer timeline;
    ClockSync pace;
    Prediction prediction;
    EventQueue events;
    CorrectionSmoothing easing;
    NetStatsMeter gauge;
    Frame frame, sight;
};

// Queues it until the link is flushed.
void play_send(NetClient *client, const Packet *packet, Delivery delivery);
// Sends it at once, for certain.
void play_send_certain(NetClient *client, const Packet *packet);
// Ends it for good.
void play_fail(NetClient *client, JoinError join_error);
// Takes in everything that has arrived.
void play_receive(NetClient *client);
void play_hear_opening(NetClient *client);
// `sealed` if it is surely the server's word.
void play_hear_parting(NetClient *client, Disconnect disconnect, bool sealed);
void play_disconnect(NetClient *client);

// Drops a line that has gone quiet, tries another, or gives up. `gap` has passed since the last call.
void play_check_line(NetClient *client, Micros gap);
// False if this NetClient cannot come back.
bool play_lose_line(NetClient *client);
// Starts a first join afresh, if the cause is a stale ticket, a room that is opening again, or that this
// program was too busy loading to finish joining.
bool play_come_again(NetClient *client, int32_t cause);
// Keeps what it would need to come back, from each newest snapshot.
void play_prepare_way_back(NetClient *client, const Tableau *newest);

// These are false for a malformed message.
bool play_hear_welcome(NetClient *client, BitReader *in);
bool play_hear_piece(NetClient *client, BitReader *in);
bool play_hear_page(NetClient *client, BitReader *in);

// For the show that the connection has been welcomed to. It closes any replay before it.
void play_open_replay(NetClient *client);
void play_close_replay(NetClient *client);

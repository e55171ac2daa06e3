// One player's connection to a room: it sends intents, and makes Frames of what comes back.
//
//     play_update(play, now);
//     while (play_tick_due(play))
//         play_tick(play, first_player, second_player);
//     const Frame *frame = play_frame(play);
//
// Any frame rate will do, and a stall (to load a set, say) does not drop the line.
#pragma once

#include "base/clock.h"
#include "net/request.h"
#include "play/frame.h"
#include "play/trust.h"

#include <jansson.h>

typedef struct Play Play;
typedef struct Link Link;

typedef struct {
    SeatWish seat;
    const char *room;        // NULL for "main"; or an unlisted room's code
    const char *name;        // may be NULL
    Opening opening;         // heeded only if the room is new
    const char *record_path; // NULL for no replay
    bool record_if_able;     // play on if the replay cannot be begun; play_leave then says why
    const char *stage_name;  // in place of `opening.stage`, one that only the server has; or NULL
    bool unlisted;           // make a new room that only its code leads to; Company has the code
    // Keep the seat's ticket in the player's data folder, and use one that an earlier game left there: after
    // a crash, or a reconnection that was given up, the held seat is then theirs again at once.
    bool keeps_ticket;
    Trust trust;
} PlayRequest;

typedef enum {
    PLAY_JOINING,
    PLAY_ON,           // there are Frames
    PLAY_RECONNECTING, // the line has dropped. The last Frame stands, no tick is due, and play_leave cancels.
    PLAY_FAILED        // for good; play_failure says why. The last Frame and the report are still to be had.
} PlayState;

// `address` is HOST[:PORT]. Never blocks. `content` must outlive the Play; the request need not.
Play *play_join(const Content *content, const char *address, const PlayRequest *request, Error *error);
// Whether an earlier game left a ticket for that room, so that a seat which looks taken may be this player's.
bool play_has_ticket(const char *address, const char *room);
// play_join, over any one link, which it takes over even if it fails. It cannot reconnect.
// `link` may be NULL, with the error already set.
Play *play_join_over(const Content *content, Link *link, const char *server_name, const PlayRequest *request,
                     Error *error);

// Makes a new link to the same server each time.
typedef struct {
    Link *(*dial)(void *context, Error *error);
    void *context;
} Dialler;

Play *play_join_through(const Content *content, Dialler dialler, const char *server_name,
                        const PlayRequest *request, Error *error);
// Says goodbye, finishes the replay and frees it. False if the replay could not be written. NULL is fine.
bool play_leave(Play *play, Error *error);

// Takes in what has arrived. Its `now` is the time for every call below.
void play_update(Play *play, Micros now);
PlayState play_state(const Play *play);
// In the player's language.
const char *play_failure(const Play *play);
const Setback *play_setback(const Play *play);
// While reconnecting: how long until it gives up.
int32_t play_seconds_left(const Play *play);
// True while a stage is being fetched from the server, with the share of it that has come.
bool play_fetching(const Play *play, float *share);

bool play_tick_due(const Play *play);
// When a program with no screen should wake for the next play_update.
Micros play_next_due(const Play *play);
// Fills in `lag_ticks` and `control`. `second` counts only under WISH_BOTH, where `first` has seat 0 and
// begins as the hero. The audience calls it too, and its intents are ignored.
void play_tick(Play *play, Intent first, Intent second);

// These three give NULL until PLAY_ON, and point into the Play.
// For drawing and sound, once a frame. Under WISH_BOTH its role is ROLE_HERO.
const Frame *play_frame(Play *play);
// For a bot, before each play_tick: the same on a whole tick, with no events and no easing.
const Frame *play_sight(Play *play);
// The server's newest word, for saves, medals and endings.
const Tableau *play_confirmed(const Play *play);

// From PLAY_ON.
const Programme *play_programme(const Play *play);
const Company *play_company(const Play *play);
// For the audience. If the seat is free, the Frame's role soon changes; if not, nothing happens.
void play_ask_seat(Play *play, Role role);
// For Tansy, at an ending that is not a double bill's: she and the Understudy swap seats, and go again.
void play_change_parts(Play *play);
// For whoever is in charge (see Company). A locked room lets in nobody new, a stand-in bot included.
void play_lock_room(Play *play, bool locked);
// Shows out whoever has that part, or the whole audience, for as long as the room lasts.
void play_remove(Play *play, Role role);

enum { LINE_SAMPLES = 120, LINE_SAMPLES_PER_SECOND = 4 };

typedef struct {
    float rtt_ms, loss; // loss is of snapshots, from 0 to 1
    int32_t corrections;
} LineSample;

typedef struct {
    float rtt_ms, loss;
    float delay_ms; // how far others are shown behind the newest snapshot
    bool bad;       // worth a flag on the HUD
    int32_t snapshots, corrections;
    int64_t bytes_up, bytes_down;     // our own, before the transport's headers
    LineSample history[LINE_SAMPLES]; // oldest first
} LineFigures;

const LineFigures *play_line(const Play *play);
// The player's report, in any state. The caller owns it, and may add to it.
json_t *play_report(const Play *play);

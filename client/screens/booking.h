// The performance that the player has asked for, on the command line or at the playbill.
#pragma once

#include "bot/bot.h"
#include "keeps/saves.h"
#include "net/request.h"
#include "play/trust.h"

enum { ADDRESS_SIZE = 264 };

typedef enum {
    MODE_SOLO, // as the Understudy with no bot, this is a rehearsal
    MODE_COUCH,
    MODE_HOST,
    MODE_JOIN
} Mode;

typedef struct {
    Mode mode;
    SeatWish seat;
    bool against_bot; // in MODE_SOLO, a bot has the other seat
    Skill skill;      // of any bot but --autoplay's
    bool autoplay;
    Opening opening;
    Path stage;                 // in place of the opening's: a name or a file
    bool servers_stage;         // it is the name of one that the server offers
    int32_t extra_card;         // heeded only where nobody else can join
    bool race;                  // against the ghost of one's best
    char address[ADDRESS_SIZE]; // to join
    const char *bind;           // when hosting; NULL for all addresses
    int32_t port;               // when hosting
    char room[LABEL_SIZE], name[LABEL_SIZE];
    bool unlisted; // a room of our making is joined by its code
    Trust trust;   // of the server joined; its password is also the one asked of friends when hosting
    bool opens_router;

    bool kept;       // there is a save, bests, medals and a replay to take home
    bool trial;      // of a stage still being made: it is never kept
    int32_t slot;    // to save in, or SLOT_UNCHOSEN
    bool spare_only; // with SLOT_UNCHOSEN: no run of the player's own may be written over
    const char *record_path;
} Booking;

static inline SavesOwner booking_owner(const Booking *booking)
{
    return booking->autoplay ? SAVES_OF_AUTOPLAY : SAVES_OF_PLAYER;
}

static inline void opening_resume(Opening *opening, const SavedRun *saved)
{
    opening->stage = saved->stage;
    opening->resumed = true;
    opening->bookmark = saved->bookmark;
}

// NULL if the show has no act of that name.
static inline const Level *show_act_named(const Content *content, const char *name)
{
    const Level *stage = content_find(content, name);
    for (int32_t act = 0; act < content->show.act_count; act++)
        if (content->show.acts[act] == stage)
            return stage;
    return NULL;
}

static inline bool booking_is_shared(const Booking *booking)
{
    return booking->mode == MODE_HOST || booking->mode == MODE_JOIN;
}

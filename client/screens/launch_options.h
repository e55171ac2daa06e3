// The performance that the player has asked for, on the command line or at the playbill.
#pragma once

#include "bot/bot.h"
#include "client/net/server_trust.h"
#include "content/content.h"
#include "net/room_setup.h"
#include "profile/save_file.h"

enum { ADDRESS_SIZE = 264 };

typedef enum {
    MODE_SOLO, // as the Understudy with no bot, this is a rehearsal
    MODE_COUCH,
    MODE_HOST,
    MODE_JOIN
} LaunchMode;

typedef struct {
    LaunchMode mode;
    SeatChoice seat;
    bool against_bot; // in MODE_SOLO, a bot has the other seat
    Skill skill;      // of any bot but --autoplay's
    bool autoplay;
    RoomSetup setup;
    Path stage;                 // in place of the opening's: a name or a file
    bool stage_on_server;       // it is the name of one that the server offers
    int32_t extra_card;         // heeded only where nobody else can join
    bool races_ghost;           // against the ghost of one's best
    char address[ADDRESS_SIZE]; // to join
    const char *bind;           // when hosting; NULL for all addresses
    int32_t port;               // when hosting
    char room[DISPLAY_NAME_SIZE], name[DISPLAY_NAME_SIZE];
    bool unlisted;     // a room of our making is joined by its code
    ServerTrust trust; // of the server joined; its password is also the one asked of friends when hosting
    bool opens_router;

    bool saves_progress; // there is a save, bests, medals and a replay to take home
    bool test_play;      // of a stage still being made: it is never kept
    int32_t slot;        // to save in, or SLOT_UNCHOSEN
    bool free_slot_only; // with SLOT_UNCHOSEN: no run of the player's own may be written over
    const char *record_path;
} LaunchOptions;

static inline ProfileOwner launch_saves_owner(const LaunchOptions *launch)
{
    return launch->autoplay ? PROFILE_AUTOPLAY : PROFILE_PLAYER;
}

static inline void room_setup_resume(RoomSetup *setup, const SavedRun *saved)
{
    setup->stage = saved->stage;
    setup->resumed = true;
    setup->bookmark = saved->bookmark;
}

// NULL if the show has no act of that name.
static inline const Level *show_find_act(const Content *content, const char *name)
{
    const Level *stage = content_find(content, name);
    for (int32_t act = 0; act < content->playlist.act_count; act++)
        if (content->playlist.acts[act] == stage)
            return stage;
    return NULL;
}

static inline bool launch_is_online(const LaunchOptions *launch)
{
    return launch->mode == MODE_HOST || launch->mode == MODE_JOIN;
}

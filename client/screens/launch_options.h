// The session that the player has asked for, on the command line or in the main menu.
#pragma once

#include "bot/bot.h"
#include "client/net/server_trust.h"
#include "content/content.h"
#include "net/invitation.h"
#include "profile/save_file.h"
#include "router/router_client.h"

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
    Path stage;                        // a name or a file; if given, it replaces `setup.stage`
    bool stage_on_server;              // `stage` names one that only the server has
    Assists assists;                   // ignored online
    bool races_ghost;                  // show the ghost of the player's fastest run
    char address[ADDRESS_SIZE];        // to join
    PageUrl page;                      // when joining by a link, its page
    bool web;                          // when hosting: serve the browser client too
    const char *public_url;            // with `web`; or NULL
    const char *bind;                  // when hosting; NULL for all addresses
    const RouterClient *router_client; // NULL in a build without UPnP
    int32_t port;                      // when hosting
    char room[DISPLAY_NAME_SIZE], name[DISPLAY_NAME_SIZE];
    bool in_lobby;     // online: a room that we create begins in its lobby
    bool unlisted;     // a room that we create can be joined only by its code
    ServerTrust trust; // when hosting, its password is the one that friends must give
    bool opens_router; // when hosting: ask the router to forward the port

    bool saves_progress; // write the save, best results, medals and an automatic replay
    bool test_play;      // started from the editor, so nothing is saved of a player's own stage
    int32_t slot;        // to save in, or SLOT_UNCHOSEN
    bool free_slot_only; // with SLOT_UNCHOSEN: never overwrite a saved run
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
    setup->save_state = saved->save_state;
}

// NULL if the show has no stage of that name.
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

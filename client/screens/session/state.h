// What the parts of a GameSession share.
#pragma once

#include "content/content.h"
#include "local/local_server.h"
#include "profile/ghost.h"
#include "screens/session/game_session.h"
#include "screens/session/lan_address.h"

struct GameSession {
    Content *content; // a branch, with this visit's stage and extra card
    LaunchOptions launch;
    LocalServer *server; // NULL when the server is someone else's
    NetClient *client;
    Micros clock, updated_at; // the show's own time, which may run slow, and the real time
    int32_t speed;

    Bot *bots[SEAT_COUNT]; // for the seats of `play` that no person holds
    NetClient *fill_in_client;
    Bot *fill_in_bot;
    bool asked_again; // by a person, at this ending
    bool bot_stuck;   // a bot is, and the player has been told
    Role spectated;

    ProgressRecorder *recorder; // NULL if nothing is taken home
    Ghost *ghost;
    Error warning; // yet to be told

    LanAddress lan_address;
    Router *router;
    Invite invite;

    Frame frame, ghost_frame;
    Roster roster;
};

// Against a bot, the seat that the person has.
static inline int32_t own_seat(const LaunchOptions *launch)
{
    return launch->seat == SEAT_CHOICE_UNDERSTUDY;
}

NetClient *game_session_join(GameSession *session, JoinOptions request, Error *error);

// seats.c
bool seats_hire_bots(GameSession *session, Error *error);
// Who at this screen has it, or NO_PLAYER.
int seats_player_in(const GameSession *session, int32_t seat);
void seats_play(GameSession *session, Input *input, bool hands_off);
FillInBotState seats_stand_in(const GameSession *session, const HudState *state);

// invitation.c
void invitation_update(GameSession *session);
// What the stage shows for a friend to join by, or "".
const char *invitation_on_stage(const GameSession *session);

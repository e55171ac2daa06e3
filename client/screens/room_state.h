// What the screens know about an online room, for one frame, in its lobby or in a match.
#pragma once

#include "client/net/net_lobby.h"
#include "screens/hud_state.h"
#include "screens/session/invite.h"
#include "screens/session/own_stages.h"

typedef struct {
    const LobbyView *view;
    const Person *me; // never NULL
    const Roster *roster;
    const ChatLog *chat;
    const StageOffer *stage_offer;
    const Invite *invite;
    int32_t hero_seat; // a Person's part is a seat, and a duel or a double bill moves the hero between them
    int32_t seconds_left; // see net_client_lobby_seconds_left
    FillInBotState fill_in_bot;
    bool downloading; // the stage of a match that has begun
    float download_share;
    // In the lobby.
    OwnStages *own_stages;      // may be NULL
    bool uploading;             // one of them
    bool may_edit;              // the chosen stage is one of them
    const char *keepable_title; // see own_stages_keepable; or NULL
} RoomState;

static inline Role room_state_role(const RoomState *room, const Person *person)
{
    if (person->part == ROLE_AUDIENCE)
        return ROLE_AUDIENCE;
    return (int32_t)person->part == room->hero_seat ? ROLE_HERO : ROLE_UNDERSTUDY;
}

// NULL for a spectator, and for a player alone.
static inline const Person *room_state_opponent(const RoomState *room)
{
    return lobby_view_opponent(room->view, room->me->id);
}

static inline int32_t room_state_spectator_count(const RoomState *room)
{
    int32_t count = 0;
    for (int32_t index = 0; index < room->view->person_count; index++)
        count += room->view->people[index].part == ROLE_AUDIENCE;
    return count;
}

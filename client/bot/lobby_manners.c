#include "bot/lobby_manners.h"

#define REPEAT_AFTER MILLISECONDS(500)

// With no person to follow, it leaves the result up for the audience this long.
enum { RESULT_SHOWN_TICKS = 5 * TICKS_PER_SECOND };

static bool should_return(const NetClient *client, const Person *other)
{
    const Tableau *confirmed = net_client_confirmed(client);
    if (net_client_state(client) != NET_CLIENT_PLAYING || confirmed->match.phase != PHASE_ENDING)
        return false;
    if (other && !other->bot)
        return other->ready;
    return net_client_lobby(client)->has_had_lobby &&
           confirmed->match.clock - confirmed->match.phase_since >= RESULT_SHOWN_TICKS;
}

void lobby_manners_update(LobbyManners *manners, NetClient *client, Micros now)
{
    const LobbyView *view = net_client_lobby(client);
    const Person *me = net_client_me(client);
    if (now < manners->quiet_until || !me || me->part == ROLE_AUDIENCE)
        return;
    if (view->proposal.kind != PROPOSAL_NONE && view->proposal.by != me->id)
        net_client_answer(client, true);
    else if (view->in_lobby && !me->ready)
        net_client_set_ready(client, true);
    else if (!me->ready && should_return(client, lobby_view_opponent(view, me->id)))
        net_client_return_to_lobby(client);
    else
        return;
    manners->quiet_until = now + REPEAT_AFTER;
}

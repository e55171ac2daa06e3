#include "bot/modes/online_bots.h"

#include "base/translation.h"
#include "bot/lobby_manners.h"
#include "udp/udp_dialer.h"

#include <stdio.h>
#include <stdlib.h>

enum { AGAIN_EVERY_TICKS = 60 };

typedef struct {
    NetClient *client;
    Bot *bot;
    LobbyManners manners;
    int32_t ticks_at_ending;
    int32_t match_count;
    bool follows; // its room has a lobby, so it stays after an ending
} Player;

struct OnlineBots {
    bool restarts, leaves_if_stuck;
    int32_t count;
    Player players[];
};

static bool join(Player *player, const Content *content, NavCache *nav_cache,
                 const OnlineBotsOptions *options, int32_t index, Error *error)
{
    JoinOptions request = options->request;
    request.bot = true;
    char room[2 * DISPLAY_NAME_SIZE];
    if (options->rooms > 0) {
        // The seed keeps the rooms of several processes apart.
        snprintf(room, sizeof room, "%s-%u-%d", request.room ? request.room : "load", options->seed,
                 index / SEAT_COUNT + 1);
        request.room = room;
        request.seat = index % SEAT_COUNT == 0 ? SEAT_CHOICE_HERO : SEAT_CHOICE_UNDERSTUDY;
    }
    player->bot = bot_create_with_cache(nav_cache, options->skill, options->seed + (uint32_t)index);
    if (!player->bot)
        return error_set(error, TR("out of memory"));
    bot_set_cache_users(player->bot, options->rooms);
    bot_set_style(player->bot, options->style);
    player->client = net_client_join(content, options->address, UDP_DIALER, &request, error);
    return player->client != NULL;
}

OnlineBots *online_bots_open(const Content *content, NavCache *nav_cache, const OnlineBotsOptions *options,
                             Error *error)
{
    int32_t count = max_i32(1, options->rooms * SEAT_COUNT);
    OnlineBots *bots = calloc(1, sizeof *bots + (size_t)count * sizeof(Player));
    if (!bots) {
        error_set(error, TR("out of memory"));
        return NULL;
    }
    bots->restarts = options->rooms > 0;
    bots->leaves_if_stuck = options->leaves_if_stuck;
    bots->count = count;
    for (int32_t index = 0; index < count; index++)
        if (!join(&bots->players[index], content, nav_cache, options, index, error)) {
            online_bots_close(bots, &(Error){0});
            return NULL;
        }
    return bots;
}

// A host who leaves between matches has cut nothing short.
static bool has_failed(const Player *player)
{
    bool between_matches =
        player->follows && (net_client_in_lobby(player->client) || player->ticks_at_ending > 0);
    return net_client_state(player->client) == NET_CLIENT_FAILED &&
           !(between_matches && net_client_error(player->client)->kind == JOIN_ERROR_HOST_LEFT);
}

bool online_bots_close(OnlineBots *bots, Error *error)
{
    bool ok = true;
    for (Player *player = bots->players; player < bots->players + bots->count; player++) {
        if (ok && player->client && has_failed(player))
            ok = error_set(error, "%s", net_client_error_message(player->client));
        if (ok && bots->leaves_if_stuck && player->bot && bot_is_stuck(player->bot))
            ok = error_set(error, TR("the bot found no route through this stage, though there may be one"));
        ok &= net_client_leave(player->client, ok ? error : &(Error){0});
        bot_destroy(player->bot);
    }
    free(bots);
    return ok;
}

static bool at_ending(const Player *player)
{
    const Tableau *confirmed = net_client_confirmed(player->client);
    return confirmed && confirmed->match.phase == PHASE_ENDING;
}

static Intent next_intent(Player *player)
{
    const Frame *frame = net_client_bot_frame(player->client);
    player->ticks_at_ending = at_ending(player) ? player->ticks_at_ending + 1 : 0;
    if (player->ticks_at_ending > 0) {
        const Seat *seats = net_client_confirmed(player->client)->match.seats;
        bool again = !player->follows || seats[0].ready || seats[1].ready;
        return (Intent){.order = again && player->ticks_at_ending % AGAIN_EVERY_TICKS == 0 ? ORDER_AGAIN
                                                                                           : ORDER_NONE};
    }
    bot_set_delay(player->bot, net_client_stats(player->client)->others_delay_ms);
    return frame ? bot_play(player->bot, &frame->rules, &frame->tableau, frame->role) : (Intent){0};
}

static void follow_room(Player *player, Micros now)
{
    player->follows |= net_client_lobby(player->client)->has_had_lobby;
    lobby_manners_update(&player->manners, player->client, now);
    if (player->match_count != net_client_match_count(player->client))
        bot_forget_match(player->bot);
    player->match_count = net_client_match_count(player->client);
}

bool online_bots_update(OnlineBots *bots, Micros now)
{
    for (Player *player = bots->players; player < bots->players + bots->count; player++) {
        net_client_update(player->client, now);
        follow_room(player, now);
        if (net_client_state(player->client) == NET_CLIENT_FAILED ||
            (at_ending(player) && !bots->restarts && !player->follows) ||
            (bots->leaves_if_stuck && bot_is_stuck(player->bot)))
            return false;
        bot_begin_frame(player->bot);
        while (net_client_tick_due(player->client))
            net_client_tick(player->client, next_intent(player), (Intent){0});
    }
    return true;
}

Micros online_bots_next_due(const OnlineBots *bots)
{
    Micros soonest = net_client_next_due(bots->players[0].client);
    for (int32_t index = 1; index < bots->count; index++) {
        Micros due = net_client_next_due(bots->players[index].client);
        soonest = due < soonest ? due : soonest;
    }
    return soonest;
}

json_t *online_bots_report(const OnlineBots *bots)
{
    return net_client_report(bots->players[0].client);
}

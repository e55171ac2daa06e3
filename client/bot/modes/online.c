#include "bot/modes/online.h"

#include "base/words.h"

#include <stdio.h>
#include <stdlib.h>

enum { AGAIN_EVERY_TICKS = 60 };

typedef struct {
    Play *play;
    Bot *bot;
    int32_t ticks_at_ending;
} Player;

struct OnlineBots {
    bool starts_over, leaves_if_stumped;
    int32_t count;
    Player players[];
};

static bool join(Player *player, const Content *content, ChartCache *charts, const OnlineOptions *options,
                 int32_t index, Error *error)
{
    PlayRequest request = options->request;
    char room[2 * LABEL_SIZE];
    if (options->rooms > 0) {
        // Seeds keep the rooms of several programs apart.
        snprintf(room, sizeof room, "%s-%u-%d", request.room ? request.room : "load", options->seed,
                 index / SEAT_COUNT + 1);
        request.room = room;
        request.seat = index % SEAT_COUNT == 0 ? WISH_HERO : WISH_UNDERSTUDY;
    }
    player->bot = bot_create_sharing(charts, options->skill, options->seed + (uint32_t)index);
    if (!player->bot)
        return error_set(error, TR("out of memory"));
    player->play = play_join(content, options->address, &request, error);
    return player->play != NULL;
}

OnlineBots *online_bots_open(const Content *content, ChartCache *charts, const OnlineOptions *options,
                             Error *error)
{
    int32_t count = max_i32(1, options->rooms * SEAT_COUNT);
    OnlineBots *bots = calloc(1, sizeof *bots + (size_t)count * sizeof(Player));
    if (!bots) {
        error_set(error, TR("out of memory"));
        return NULL;
    }
    bots->starts_over = options->rooms > 0;
    bots->leaves_if_stumped = options->leaves_if_stumped;
    bots->count = count;
    for (int32_t index = 0; index < count; index++)
        if (!join(&bots->players[index], content, charts, options, index, error)) {
            online_bots_close(bots, &(Error){0});
            return NULL;
        }
    return bots;
}

bool online_bots_close(OnlineBots *bots, Error *error)
{
    bool ok = true;
    for (Player *player = bots->players; player < bots->players + bots->count; player++) {
        if (ok && player->play && play_state(player->play) == PLAY_FAILED)
            ok = error_set(error, "%s", play_failure(player->play));
        if (ok && bots->leaves_if_stumped && player->bot && bot_stumped(player->bot))
            ok = error_set(error, TR("the bot found no way on through this stage, though there may be one"));
        ok &= play_leave(player->play, ok ? error : &(Error){0});
        bot_destroy(player->bot);
    }
    free(bots);
    return ok;
}

static bool at_ending(const Player *player)
{
    const Tableau *confirmed = play_confirmed(player->play);
    return confirmed && confirmed->bill.phase == PHASE_ENDING;
}

static Intent next_intent(Player *player)
{
    const Frame *sight = play_sight(player->play);
    player->ticks_at_ending = at_ending(player) ? player->ticks_at_ending + 1 : 0;
    if (player->ticks_at_ending > 0)
        return (Intent){.order = player->ticks_at_ending % AGAIN_EVERY_TICKS == 0 ? ORDER_AGAIN : ORDER_NONE};
    return sight ? bot_play(player->bot, &sight->rules, &sight->tableau, sight->role) : (Intent){0};
}

bool online_bots_update(OnlineBots *bots, Micros now)
{
    for (Player *player = bots->players; player < bots->players + bots->count; player++) {
        play_update(player->play, now);
        if (play_state(player->play) == PLAY_FAILED || (at_ending(player) && !bots->starts_over) ||
            (bots->leaves_if_stumped && bot_stumped(player->bot)))
            return false;
        while (play_tick_due(player->play))
            play_tick(player->play, next_intent(player), (Intent){0});
    }
    return true;
}

Micros online_bots_next_due(const OnlineBots *bots)
{
    Micros soonest = play_next_due(bots->players[0].play);
    for (int32_t index = 1; index < bots->count; index++) {
        Micros due = play_next_due(bots->players[index].play);
        soonest = due < soonest ? due : soonest;
    }
    return soonest;
}

json_t *online_bots_report(const OnlineBots *bots)
{
    return play_report(bots->players[0].play);
}

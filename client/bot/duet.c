#include "bot/duet.h"

#include "base/words.h"

bool duet_open(Duet *duet, const Content *content, Atlas *atlas, const DuetOptions *options, Error *error)
{
    *duet = (Duet){.bots[0] = bot_create_sharing(atlas, options->hero, options->room.seed)};
    if (options->room.understudy)
        duet->bots[1] = bot_create_sharing(atlas, options->understudy, ~options->room.seed);
    if (!duet->bots[0] || (options->room.understudy && !duet->bots[1]))
        return error_set(error, TR("out of memory"));
    if (duet->bots[1])
        bot_spoil(duet->bots[1], options->spoiler);
    duet->room = offline_open(content, &options->room, error);
    return duet->room != NULL;
}

bool duet_close(Duet *duet, Error *error)
{
    bool written = !duet->room || offline_close(duet->room, error);
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        bot_destroy(duet->bots[seat]);
    *duet = (Duet){0};
    return written;
}

bool duet_step(Duet *duet)
{
    const Tableau *tableau = offline_tableau(duet->room);
    if (tableau->bill.phase == PHASE_ENDING)
        return false;
    Rules rules = offline_rules(duet->room);
    Intent intents[SEAT_COUNT] = {0};
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        if (duet->bots[seat])
            intents[seat] = bot_play(duet->bots[seat], &rules, tableau, seat_role(&tableau->bill, seat));
    offline_step(duet->room, intents[0], intents[1]);
    return true;
}

const Event *duet_next_event(Duet *duet)
{
    const Events *events = &offline_tableau(duet->room)->events;
    duet->events_read = max_i32(duet->events_read, events->count - EVENT_CAP);
    return duet->events_read < events->count ? &events->ring[duet->events_read++ % EVENT_CAP] : NULL;
}

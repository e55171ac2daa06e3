#include "bot/modes/match.h"

#include "base/words.h"

bool match_open(Match *match, const Content *content, ChartCache *charts, const MatchOptions *options,
                Error *error)
{
    *match = (Match){.bots[0] = bot_create_sharing(charts, options->hero, options->room.seed)};
    if (options->room.understudy)
        match->bots[1] = bot_create_sharing(charts, options->understudy, ~options->room.seed);
    if (!match->bots[0] || (options->room.understudy && !match->bots[1]))
        return error_set(error, TR("out of memory"));
    if (match->bots[1])
        bot_spoil(match->bots[1], options->spoiler);
    match->room = offline_open(content, &options->room, error);
    return match->room != NULL;
}

bool match_close(Match *match, Error *error)
{
    bool written = !match->room || offline_close(match->room, error);
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        bot_destroy(match->bots[seat]);
    *match = (Match){0};
    return written;
}

bool match_step(Match *match)
{
    const Tableau *tableau = offline_tableau(match->room);
    if (tableau->bill.phase == PHASE_ENDING)
        return false;
    Rules rules = offline_rules(match->room);
    Intent intents[SEAT_COUNT] = {0};
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        if (match->bots[seat])
            intents[seat] = bot_play(match->bots[seat], &rules, tableau, seat_role(&tableau->bill, seat));
    offline_step(match->room, intents[0], intents[1]);
    return true;
}

const Event *match_next_event(Match *match)
{
    const Events *events = &offline_tableau(match->room)->events;
    match->events_read = max_i32(match->events_read, events->count - EVENT_CAP);
    return match->events_read < events->count ? &events->ring[match->events_read++ % EVENT_CAP] : NULL;
}

#include "bot/modes/offline_match.h"

#include "base/translation.h"

bool offline_match_open(OfflineMatch *match, const Content *content, NavCache *nav_cache,
                        const OfflineMatchOptions *options, Error *error)
{
    *match = (OfflineMatch){.bots[0] = bot_create_with_cache(nav_cache, options->hero, options->room.seed)};
    if (options->room.understudy)
        match->bots[1] = bot_create_with_cache(nav_cache, options->understudy, ~options->room.seed);
    if (!match->bots[0] || (options->room.understudy && !match->bots[1]))
        return error_set(error, TR("out of memory"));
    bot_set_style(match->bots[0], options->style);
    if (match->bots[1])
        bot_set_griefing(match->bots[1], options->griefing);
    match->room = offline_room_open(content, &options->room, error);
    return match->room != NULL;
}

bool offline_match_close(OfflineMatch *match, Error *error)
{
    bool written = !match->room || offline_room_close(match->room, error);
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        bot_destroy(match->bots[seat]);
    *match = (OfflineMatch){0};
    return written;
}

bool offline_match_prepare(OfflineMatch *match)
{
    const Tableau *tableau = offline_room_tableau(match->room);
    Rules rules = offline_room_rules(match->room);
    bool ready = true;
    for (int32_t seat = 0; seat < SEAT_COUNT && tableau->match.phase != PHASE_ENDING; seat++)
        if (match->bots[seat])
            ready &= bot_prepare(match->bots[seat], &rules, tableau, seat_role(&tableau->match, seat));
    return ready;
}

bool offline_match_step(OfflineMatch *match)
{
    const Tableau *tableau = offline_room_tableau(match->room);
    if (tableau->match.phase == PHASE_ENDING)
        return false;
    while (!offline_match_prepare(match))
        continue;
    Rules rules = offline_room_rules(match->room);
    Intent intents[SEAT_COUNT] = {0};
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        if (match->bots[seat])
            intents[seat] = bot_play(match->bots[seat], &rules, tableau, seat_role(&tableau->match, seat));
    offline_room_step(match->room, intents[0], intents[1]);
    return true;
}

const Event *offline_match_next_event(OfflineMatch *match)
{
    const Events *events = &offline_room_tableau(match->room)->events;
    match->events_read = max_i32(match->events_read, events->count - EVENT_CAP);
    return match->events_read < events->count ? &events->ring[match->events_read++ % EVENT_CAP] : NULL;
}

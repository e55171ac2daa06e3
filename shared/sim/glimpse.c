#include "sim/glimpse.h"

#include "sim/decks.h"

void glimpse_take(const Rules *rules, const Tableau *tableau, Glimpse *glimpse)
{
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++) {
        const Actor *actor = &tableau->actors[slot];
        Sighting *sighting = &glimpse->sightings[slot];
        *sighting = (Sighting){actor->id, actor->body.at, (uint16_t)actor->body.deck, (uint8_t)actor->pose,
                               (int8_t)actor->facing};
        if (actor->body.deck != NO_THING)
            sighting->at = point_minus(sighting->at, thing_offset(rules, tableau, actor->body.deck));
    }
}

Point sighting_place(const Rules *rules, const Tableau *now, const Sighting *sighting)
{
    return point_plus(sighting->at, thing_offset(rules, now, sighting->deck));
}

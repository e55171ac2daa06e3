#include "bot/navigation/paper_tearing.h"

#include "sim/machinery.h"
#include "sim/tansy.h"

enum { SWING_LEAD = TILE, RISING_LEAD_TICKS = 2 };

static int32_t unless_target(const Rules *rules, int32_t paper)
{
    return paper_needs_button(&rules->level->things[paper]) ? NO_THING : paper;
}

int32_t paper_to_swing_at(const Rules *rules, const Tableau *tableau, Intent steering)
{
    const Tansy *tansy = &tableau->tansy;
    Point lead = {intent_direction(steering) * SWING_LEAD,
                  min_i32(tansy->body.speed.y, 0) * RISING_LEAD_TICKS};
    return unless_target(rules, paper_in(rules, tableau, box_moved(tansy_box(rules, tansy), lead)));
}

int32_t paper_to_sling_at(const Rules *rules, const Tableau *tableau, Intent steering, Fixed range)
{
    if (rules->level->paper_count == 0)
        return NO_THING;
    const Body *body = &tableau->tansy.body;
    int32_t way = intent_direction(steering);
    // A deck may be carrying her at it.
    if (way == 0 && sign_i32(thing_motion(rules, tableau, body->deck).x) == tableau->tansy.facing)
        way = tableau->tansy.facing;
    Point at = box_centre(tansy_box(rules, &tableau->tansy));
    for (Fixed flown = TILE / 2; way != 0 && flown <= range; flown += TILE / 2) {
        Box button = box_around((Point){at.x + way * flown, at.y}, TILE / 4, TILE / 4);
        int32_t paper = paper_in(rules, tableau, button);
        if (paper != NO_THING || level_blocks(rules->level, button))
            return paper_needs_button(&rules->level->things[paper]) ? paper : NO_THING;
    }
    return NO_THING;
}

void paper_pretend_tearing(const Rules *rules, Tableau *tableau, Intent steering)
{
    if (rules->level->paper_count == 0)
        return;
    Box blow;
    int32_t paper = tableau->tansy.swing == SWING_PLUNGE && tansy_blow_box(rules, tableau, &blow)
                        ? unless_target(rules, paper_in(rules, tableau, blow))
                        : paper_to_swing_at(rules, tableau, steering);
    if (paper == NO_THING)
        paper = paper_to_sling_at(rules, tableau, steering, TILE);
    if (paper != NO_THING)
        thing_spend(tableau, paper);
}

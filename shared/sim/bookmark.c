#include "sim/bookmark.h"

#include "sim/decks.h"
#include "sim/glove.h"
#include "sim/tansy.h"
#include "sim/wings.h"

#include <string.h>

enum { COUNT_LIMIT = 99999999, HERO_PICK_LIMIT = 2, UNDERSTUDY_PICK_LIMIT = 1 };

void bookmark_take(const Tableau *tableau, Bookmark *bookmark)
{
    *bookmark =
        (Bookmark){.run = tableau->run, .opening = tableau->opening, .chalk_mark = tableau->chalk_mark};
    bookmark->run.earlier_ticks += tableau->tick;
    bookmark->run.takes = max_i32(bookmark->run.takes, 1);
    for (int32_t number = 0; number < GEAR_CAP; number++)
        bookmark->gears[number] = tableau->gears[number].progress;
    memcpy(bookmark->spent, tableau->spent, sizeof bookmark->spent);
}

static bool within(int32_t value, int32_t low, int32_t high)
{
    return value >= low && value <= high;
}

static bool run_fits(const Rules *rules, const Run *run)
{
    const Tuning *tuning = rules->tuning;
    int32_t counts[] = {run->applause,      run->secrets, run->hits_taken, run->stages_cleared,
                        run->earlier_ticks, run->notices, run->possessions};
    for (int at = 0; at < COUNT_OF(counts); at++)
        if (!within(counts[at], 0, COUNT_LIMIT))
            return false;
    return within(run->jeers, 0, tuning->house.curtain_jeers) && within(run->takes, 1, tuning->tansy.takes) &&
           within(run->tricks, 0, (1 << TRICK_COUNT) - 1) && within(run->items, 0, (1 << ITEM_COUNT) - 1) &&
           within(run->buttons, 0, tansy_pocket(rules, run)) && within(run->second_house, 0, 1) &&
           within(run->tampered, 0, 1);
}

static bool condition_fits(const Level *level, const Condition *condition)
{
    for (const int32_t *entry = condition->wear; entry < condition->wear + WEAR_CAP; entry++)
        if (!within(*entry, 0, wear_entry(level->thing_count - 1, WEAR_LIMIT)))
            return false;
    return within(condition->card, 0, COUNT_LIMIT) && within(condition->weapon, 0, WEAPON_COUNT - 1) &&
           within(condition->cues_gained, -COUNT_LIMIT, COUNT_LIMIT) &&
           within(condition->picks[ROLE_HERO], 0, HERO_PICK_LIMIT) &&
           within(condition->picks[ROLE_UNDERSTUDY], 0, UNDERSTUDY_PICK_LIMIT);
}

static bool gears_fit(const Level *level, const int32_t progress[GEAR_CAP])
{
    for (int32_t number = 0; number < GEAR_CAP; number++) {
        int32_t full =
            number < level->gear_count ? deck_full_progress(&level->things[level->gear_decks[number]]) : 0;
        if (!within(progress[number], 0, full))
            return false;
    }
    return true;
}

static bool ends_the_stage(const Rules *rules, const Thing *thing)
{
    return thing->kind == THING_EXIT ||
           (thing->kind == THING_PUPPET && rules->cast->parts[thing->part].behaviour == BEHAVIOUR_METRONOME);
}

// With its exit or its Metronome spent, a stage would have no way to end.
static bool spent_fits(const Rules *rules, const uint32_t spent[SPENT_WORDS])
{
    const Level *level = rules->level;
    for (int32_t index = 0; index < THING_CAP; index++)
        if (spent_has(spent, index) &&
            (index >= level->thing_count || ends_the_stage(rules, &level->things[index])))
            return false;
    return true;
}

bool bookmark_fits(const Rules *rules, const Bookmark *bookmark)
{
    const Level *level = rules->level;
    int32_t mark = bookmark->chalk_mark;
    return gears_fit(level, bookmark->gears) && spent_fits(rules, bookmark->spent) &&
           run_fits(rules, &bookmark->run) && run_fits(rules, &bookmark->opening) &&
           condition_fits(level, &bookmark->condition) && within(mark, 0, level->thing_count - 1) &&
           (mark == NO_THING || level->things[mark].kind == THING_CHALK_MARK);
}

static void restore_wear(const Rules *rules, StageState *stage, const int32_t *wear)
{
    // Those awake at the start would otherwise write over their wounds as they left.
    if (wear[0] != 0)
        wings_clear(rules, &stage->tableau, &stage->backstage);
    for (int32_t at = 0; at < WEAR_CAP && wear[at] != 0; at++) {
        const Thing *thing = &rules->level->things[wear_thing(wear[at])];
        if (thing->kind == THING_PUPPET)
            stage->backstage.wounds[wear_thing(wear[at])] = (uint8_t)wear_count(wear[at]);
        else if (thing->kind == THING_WING_DOOR)
            stage->backstage.wing_sent[thing->gear] = wear_count(wear[at]);
    }
}

void bookmark_restore(const Rules *rules, StageState *stage, const Bookmark *bookmark)
{
    Tableau *tableau = &stage->tableau;
    tableau->run = bookmark->run;
    tableau->opening = bookmark->opening;
    for (int32_t number = 0; number < GEAR_CAP; number++)
        tableau->gears[number] = (Gear){bookmark->gears[number], 0};
    memcpy(tableau->spent, bookmark->spent, sizeof tableau->spent);
    stage->backstage.applause_at_bouquet = tableau->run.applause;
    const Condition *condition = &bookmark->condition;
    restore_wear(rules, stage, condition->wear);
    stage_enter_at(rules, stage, bookmark->chalk_mark);
    if (condition->card != 0)
        tableau->tansy.card = min_i32(condition->card, tableau->tansy.card);
    tableau->tansy.weapon = condition->weapon;
    if (condition->cues_gained != 0)
        tableau->glove.cues = clamp_i32(rules->tuning->glove.first_cues + condition->cues_gained, 0,
                                        glove_cue_cap(rules, &tableau->run));
}

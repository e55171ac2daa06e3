#include "sim/entrance.h"

#include "sim/decks.h"
#include "sim/glove.h"
#include "sim/score.h"
#include "sim/spawning.h"
#include "sim/tansy.h"
#include "sim/temperament.h"
#include "sim/view.h"

#include <string.h>

static Point feet_at(const Rules *rules, const Tableau *tableau, int32_t thing)
{
    return box_feet(thing_box(rules, tableau, thing));
}

// A mark that rides a deck may be passing through scenery just now.
static void wind_back_until_clear(const Rules *rules, Tableau *tableau, int32_t thing)
{
    const TansyTuning *tuning = &rules->tuning->tansy;
    int32_t ferry = thing_ferry(rules->level, thing);
    DeckProgress *gear = &tableau->decks[rules->level->things[ferry].slot];
    while (ferry != NO_THING && gear->progress > 0 &&
           level_blocks(rules->level,
                        box_standing(feet_at(rules, tableau, thing), tuning->width, tuning->height)))
        gear->progress--;
}

static void come_on_at(const Rules *rules, StageState *stage, int32_t thing, int32_t grace_ticks)
{
    Tableau *tableau = &stage->tableau;
    const Thing *place = &rules->level->things[thing];
    wind_back_until_clear(rules, tableau, thing);
    tableau->tansy = (Tansy){
        .body = {.at = feet_at(rules, tableau, thing),
                 .footing = place->carrier == NO_THING ? FOOTING_SOLID : FOOTING_DECK,
                 .deck = place->carrier},
        .facing = place->facing,
        .state_since = tableau->tick,
        .card = tableau->tansy.card,
        .weapon = tableau->tansy.weapon,
        .grace_until = tableau->tick + grace_ticks,
    };
    tableau->room = place->room;
    view_cut(rules, tableau);
    spawning_populate(rules, tableau, &stage->server);
    temperament_watch_tansy(rules, tableau, &stage->server, true);
    memset(stage->history, 0, sizeof stage->history);
    stage->server.dart_at = tableau->tick + rules->tuning->house.dart_ticks;
}

static void clear_stage(const Rules *rules, StageState *stage)
{
    glove_reset_for_cut(rules, &stage->tableau);
    spawning_remove_all(rules, &stage->tableau, &stage->server);
}

void entrance_note_mark(StageState *stage)
{
    memcpy(stage->server.spent_at_mark, stage->tableau.spent, sizeof stage->tableau.spent);
    memcpy(stage->server.decks_at_mark, stage->tableau.decks, sizeof stage->tableau.decks);
}

void stage_respawn_at(const Rules *rules, StageState *stage, int32_t chalk_mark)
{
    Tableau *tableau = &stage->tableau;
    clear_stage(rules, stage);
    score_end_combo(tableau);
    tableau->chalk_mark = chalk_mark;
    tableau->tansy.card = tansy_full_card(rules, &tableau->run);
    entrance_note_mark(stage);
    come_on_at(rules, stage, chalk_mark, tableau->tick == 0 ? 0 : rules->tuning->tansy.entrance_grace_ticks);
}

void entrance_through_door(const Rules *rules, StageState *stage)
{
    int32_t far_side = rules->level->things[stage->tableau.tansy.using].link;
    clear_stage(rules, stage);
    come_on_at(rules, stage, far_side, rules->tuning->tansy.grace_ticks);
}

// Other rooms stay as she left them.
static void restore_foes(const Rules *rules, StageState *stage)
{
    Tableau *tableau = &stage->tableau;
    const Thing *things = rules->level->things;
    for (int32_t index = 0; index < rules->level->thing_count; index++) {
        if (things[index].kind != THING_PUPPET || things[index].room != things[tableau->chalk_mark].room)
            continue;
        stage->server.damage[index] = 0;
        if (!rules->cast->types[things[index].actor_type].boss &&
            !spent_has(stage->server.spent_at_mark, index))
            spent_set(tableau->spent, index, false);
    }
}

// A ferry that carries her mark stays where it is; any other goes back to where she could board it.
static void restore_decks(const Rules *rules, StageState *stage)
{
    Tableau *tableau = &stage->tableau;
    for (int32_t number = 0; number < rules->level->driven_deck_count; number++) {
        int32_t deck = rules->level->driven_decks[number];
        int32_t progress = 0;
        if (deck == thing_ferry(rules->level, tableau->chalk_mark))
            progress = tableau->decks[number].progress;
        else if (rules->level->things[deck].drive == DRIVE_FERRY)
            progress = stage->server.decks_at_mark[number].progress;
        tableau->decks[number] = (DeckProgress){progress, 0};
    }
}

void entrance_for_new_take(const Rules *rules, StageState *stage)
{
    Tableau *tableau = &stage->tableau;
    Run *run = &tableau->run;
    clear_stage(rules, stage);
    restore_foes(rules, stage);
    restore_decks(rules, stage);
    run->buttons =
        max_i32(run->buttons, min_i32(rules->tuning->sling.new_take_buttons, tansy_button_cap(rules, run)));
    stage_respawn_at(rules, stage, tableau->chalk_mark);
    tableau_emit(tableau, EVENT_NEW_TAKE, tableau->tansy.body.at, 0, run->takes);
}

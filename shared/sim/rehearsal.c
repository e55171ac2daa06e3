#include "sim/rehearsal.h"

#include "sim/actor.h"
#include "sim/glove.h"
#include "sim/keys.h"
#include "sim/set_piece.h"
#include "sim/tansy.h"

#include <string.h>

enum { RESTOCK_TICKS = 150, LESSON_PURSE = 6 };
enum { SIGN_OFFSET = PX(550), SIGN_Y = PX(165), SIGN_REACH = PX(95) };

bool rehearsal_has_sign(const Rules *rules, const Tableau *tableau, int32_t way)
{
    return tableau->match.phase == PHASE_REHEARSAL && tableau->room + way >= 0 &&
           tableau->room + way < rules->level->room_count;
}

Point rehearsal_sign_position(int32_t way)
{
    return (Point){VIEW_WIDTH / 2 + way * SIGN_OFFSET, SIGN_Y};
}

int32_t rehearsal_sign_at_glove(const Rules *rules, const Tableau *tableau)
{
    const Glove *glove = &tableau->glove;
    int32_t way = glove->at.x < VIEW_WIDTH / 2 ? -1 : 1;
    bool flying = glove->present && glove->body_id == 0 && !tableau->casting.open;
    return flying && rehearsal_has_sign(rules, tableau, way) &&
                   point_distance(glove->at, rehearsal_sign_position(way)) < SIGN_REACH
               ? way
               : 0;
}

// The room's first chalk mark is where the stand-in waits, and its second is inside its set piece. NO_THING,
// which is the start, if it has no such mark.
static int32_t mark_in(const Level *level, int32_t room, int32_t number)
{
    for (int32_t index = 0; index < level->thing_count; index++)
        if (level->things[index].kind == THING_CHALK_MARK && level->things[index].room == room &&
            number-- == 0)
            return index;
    return NO_THING;
}

// Chalk marks count as reached, so that nothing is saved at them.
static void restore_things(const Level *level, Tableau *tableau)
{
    memset(tableau->spent, 0, sizeof tableau->spent);
    for (int32_t index = 0; index < level->thing_count; index++)
        if (level->things[index].kind == THING_CHALK_MARK)
            thing_spend(tableau, index);
}

static void begin_lesson(const Rules *rules, StageState *stage, int32_t room)
{
    Tableau *tableau = &stage->tableau;
    restore_things(rules->level, tableau);
    tableau->fight = (Fight){0};
    tableau->run.purse = max_i32(tableau->run.purse, LESSON_PURSE);
    stage_respawn_at(rules, stage, mark_in(rules->level, room, 0));
}

// The stand-in's health runs down in a fight, which nothing else would end.
static void restock(const Rules *rules, Tableau *tableau)
{
    tableau->glove.cues = glove_cue_cap(rules, &tableau->run);
    tableau->run.takes = rules->tuning->tansy.takes;
    tableau->run.jeers = 0;
    if (fight_is_on(tableau))
        return;
    if (tableau->tansy.state == TANSY_ON_STAGE)
        tableau->tansy.card = tansy_full_card(rules, &tableau->run);
    restore_things(rules->level, tableau);
}

// As if the glove had only just left each of them.
static void keep_puppets_limp(const Rules *rules, StageState *stage)
{
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++) {
        Actor *actor = &stage->tableau.actors[slot];
        if (actor_active(actor) && actor_type(rules, actor)->playable) {
            actor->flags |= ACTOR_CUED;
            stage->server.minds[slot].limp_ticks = 0;
        }
    }
}

static Intent walk_back_to_mark(const Rules *rules, const Tableau *tableau)
{
    Fixed away = box_centre(rules->level->things[tableau->chalk_mark].box).x - tableau->tansy.body.at.x;
    bool strayed = abs_i32(away) > TILE && !fight_is_on(tableau);
    return intent_toward(strayed ? away : 0);
}

// Closing the casting starts the fight, and she goes back to wait outside when it is over.
static void step_set_piece(const Rules *rules, StageState *stage, bool was_casting)
{
    Tableau *tableau = &stage->tableau;
    int32_t room = tableau->room;
    if (rules->level->things[tableau->casting.piece].room != room) {
        tableau->casting = (Casting){0};
        tableau->run.purse = 0;
    }
    if (tableau->fight.last_piece != NO_THING) {
        begin_lesson(rules, stage, room);
    } else if (was_casting && !tableau->casting.open && mark_in(rules->level, room, 1) != NO_THING) {
        stage_respawn_at(rules, stage, mark_in(rules->level, room, 1));
        tableau->chalk_mark = mark_in(rules->level, room, 0);
    }
}

void rehearsal_step(const Rules *rules, StageState *stage, Intent hero, Intent understudy)
{
    Tableau *tableau = &stage->tableau;
    int32_t way = understudy.pressed & BUTTON_CONTEXT ? rehearsal_sign_at_glove(rules, tableau) : 0;
    bool was_casting = tableau->casting.open;
    if (!fight_is_on(tableau))
        keep_puppets_limp(rules, stage);
    bool has_hero = tableau->match.seats[role_seat(&tableau->match, ROLE_HERO)].present;
    stage_step(rules, stage, has_hero ? hero : walk_back_to_mark(rules, tableau), understudy);
    if (way != 0) {
        begin_lesson(rules, stage, tableau->room + way);
        tableau->glove.at = (Point){VIEW_WIDTH / 2, VIEW_HEIGHT / 3};
    }
    step_set_piece(rules, stage, was_casting);
    if (tableau->tick % RESTOCK_TICKS == 0)
        restock(rules, tableau);
}

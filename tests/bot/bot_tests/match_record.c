#include "bot_tests/match_record.h"

#include "bot/navigation/pathfinding.h"
#include "bot/understudy/glove_control.h"
#include "sim/behaviour.h"
#include "sim/set_piece.h"
#include "sim/view.h"

#include <string.h>

enum {
    SAMPLE_EVERY_TICKS = TICKS_PER_SECOND / 2,
    HALT_TICKS = TICKS_PER_SECOND, // on her feet with no progress; this ends a stretch
    LONGEST_STRETCH_TICKS = 60 * TICKS_PER_SECOND,
};

// Progress is measured along the hero's route, or across the stage where it has none. It counts only once she
// has her feet on something, so a stretch ends at the edge of the pit that she walks into.
static Stretch hold_one_key(const OfflineMatch *match, int32_t way)
{
    const Rules rules = offline_room_rules(match->room);
    StageState stage = *offline_room_stage(match->room);
    const Tableau start = stage.tableau;
    const Tableau *now = &stage.tableau;
    const Body *body = &now->tansy.body;
    int32_t nearest = bot_route_distance(match->bots[0], &rules, now);
    bool has_route = nearest < UNREACHABLE;
    nearest = has_route ? nearest : -way * body->at.x;
    Stretch stretch = {0, body->at, body->at};
    int32_t halted_ticks = 0;
    while (halted_ticks < HALT_TICKS && now->tick - start.tick < LONGEST_STRETCH_TICKS) {
        stage_step(&rules, &stage, (Intent){.held = way < 0 ? BUTTON_LEFT : BUTTON_RIGHT}, (Intent){0});
        if (now->tansy.state != TANSY_ON_STAGE || now->run.hits_taken > start.run.hits_taken)
            break;
        if (body->footing == FOOTING_AIR)
            continue;
        int32_t distance = has_route ? bot_route_distance(match->bots[0], &rules, now) : -way * body->at.x;
        halted_ticks = distance < nearest ? 0 : halted_ticks + 1;
        if (distance < nearest) {
            nearest = distance;
            stretch.ticks = now->tick - start.tick;
            stretch.to = body->at;
        }
    }
    return stretch;
}

static void find_stretches(const OfflineMatch *match, Stretch *longest)
{
    for (int32_t way = -1; way <= 1; way += 2) {
        Stretch stretch = hold_one_key(match, way);
        *longest = stretch.ticks > longest->ticks ? stretch : *longest;
    }
}

// Whether the Understudy has a body, or there is one or a machine in view that no chalk mark puts out of
// bounds.
static bool threat_in_view(const Rules *rules, const Tableau *tableau)
{
    if (glove_body(tableau) != NO_ACTOR ||
        glove_control_nearest_body(rules, tableau, tableau->view) != NO_ACTOR)
        return true;
    ThingList near = level_things_around(rules->level, box_centre(view_box(tableau)));
    for (const int32_t *thing = near.things; thing < near.things + near.count; thing++)
        if (glove_plan_can_cue(rules, tableau, *thing) &&
            glove_check_machine(rules, tableau, *thing).refusal != REFUSAL_CHALK_MARK)
            return true;
    return false;
}

static FightRecord *fight_record(StageRecord *stage, int32_t piece)
{
    int32_t index = 0;
    while (index < stage->fight_count && index < RECORD_FIGHT_CAP - 1 && stage->fights[index].piece != piece)
        index++;
    stage->fight_count = max_i32(stage->fight_count, index + 1);
    stage->fights[index].piece = piece;
    return &stage->fights[index];
}

static void note_event(StageRecord *stage, const Event *event, const Tableau *tableau, const Run *before)
{
    stage->hits += event->kind == EVENT_HURT;
    stage->bounces += event->kind == EVENT_BOUNCE || (event->kind == EVENT_SPRUNG && event->value);
    stage->hooks += event->kind == EVENT_HOOKED;
    stage->glides += event->kind == EVENT_GLIDE;
    stage->slings += event->kind == EVENT_SLING;
    stage->cleared |= event->kind == EVENT_ACT_CLEARED;
    if (event->kind == EVENT_FIGHT_WON)
        fight_record(stage, event->subject)->won = true;
    if ((event->kind == EVENT_FELL || event->kind == EVENT_KNOCKED_OUT) &&
        stage->loss_count < RECORD_LOSS_CAP)
        stage->losses[stage->loss_count++] =
            (LostTake){event->x, event->y, tableau->run.takes_lost_to_hits > before->takes_lost_to_hits};
}

// False once the match has ended, or outlasted a limit.
static bool play_tick(OfflineMatch *match, const RecordOptions *options, MatchRecord *record)
{
    const Tableau *tableau = offline_room_tableau(match->room);
    const Run before = tableau->run;
    int32_t act_before = tableau->match.act;
    bool was_searching = bot_is_searching(match->bots[0]);
    if (!offline_match_step(match))
        return false;
    if (tableau->run.stages_cleared > before.stages_cleared)
        record->stages[act_before % ACT_CAP].result = tableau->match.last_stage;
    StageRecord *stage = &record->stages[tableau->match.act % ACT_CAP];
    for (const Event *event = offline_match_next_event(match); event; event = offline_match_next_event(match))
        note_event(stage, event, tableau, &before);
    if (tableau->match.phase != PHASE_PLAY || stage->cleared)
        return true;
    Rules rules = offline_room_rules(match->room);
    stage->entered = true;
    stage->ticks++;
    stage->threatened_ticks += match->bots[1] && threat_in_view(&rules, tableau);
    if (bot_is_searching(match->bots[0]) && !was_searching && stage->searches++ == 0)
        stage->searched_at = tableau->tansy.body.at;
    if (fight_is_on(tableau))
        return ++fight_record(stage, tableau->fight.piece)->ticks != options->fight_limit_ticks &&
               stage->ticks < options->stage_limit_ticks;
    if (options->finds_stretches && stage->ticks % SAMPLE_EVERY_TICKS == 0 &&
        tableau->tansy.body.footing != FOOTING_AIR)
        find_stretches(match, &stage->longest_stretch);
    return stage->ticks < options->stage_limit_ticks;
}

bool match_record_play(MatchRecord *record, const Content *content, NavCache *nav_cache,
                       const RecordOptions *options, Error *error)
{
    memset(record, 0, sizeof *record);
    OfflineMatch match;
    if (!offline_match_open(&match, content, nav_cache, &options->match, error)) {
        offline_match_close(&match, error);
        return false;
    }
    while (play_tick(&match, options, record))
        continue;
    const Tableau *end = offline_room_tableau(match.room);
    record->outcome = (Outcome)end->match.outcome;
    record->ticks = end->run.earlier_ticks + end->tick;
    record->last_stage = end->match.act;
    record->last_place = end->tansy.body.at;
    return offline_match_close(&match, error);
}

bool stage_has_boss(const Cast *cast, const Level *level)
{
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++)
        if (thing->kind == THING_PUPPET && thing_ends_stage(cast, thing))
            return true;
    return false;
}

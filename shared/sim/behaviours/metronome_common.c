#include "sim/behaviours/metronome_common.h"

#include "sim/behaviours/minim.h"
#include "sim/keys.h"
#include "sim/lag_allowance.h"
#include "sim/tansy.h"
#include "sim/view.h"

// In Andante it leaves her this much of each corner, so that it can never pin her to a wall.
enum { CORNER_ROOM = PX(130) };
enum { REEL_TICKS = 60, OPENING_BARS = 2 };

// Of her feet below its castors. A jump from the floor must fall short of the rostrum by more.
enum { KEY_REACH_BELOW = PX(10) };
enum { THROW_SPEED = PX(9), THROW_LIFT = PX(11), THROW_TICKS = 30, THROW_GRACE_TICKS = 80 };

// A cast from before it had these moves gives it no reload.
enum { LEAST_RELOAD_TICKS = TICKS_PER_SECOND };

int32_t metronome_bars_after_opening(const Beat *beat)
{
    return beat_bars_played(beat) - (beat->section_beat == 0 ? OPENING_BARS : 0);
}

bool metronome_stand_up(const Tableau *tableau, Actor *actor)
{
    if (actor->pose == POSE_HURT && actor_pose_ticks(tableau, actor) < REEL_TICKS)
        return false;
    if (actor->pose != POSE_STAND)
        actor_set_pose(tableau, actor, POSE_STAND);
    return true;
}

bool metronome_would_corner(const Rules *rules, const Actor *actor, int32_t way)
{
    return level_blocks(rules->level, box_moved(actor_box(rules, actor), (Point){way * CORNER_ROOM, 0}));
}

Intent metronome_approach(const Thinker *self)
{
    Fixed gap = self->tableau->tansy.body.at.x - self->actor->body.at.x;
    return intent_toward(abs_i32(gap) < TILE ? 0 : gap);
}

Aim metronome_take_request(const Tableau *tableau, Actor *actor, Intent intent)
{
    bool low = (intent.pressed & BUTTON_ATTACK) && (intent.held & BUTTON_DUCK);
    if ((intent.pressed & BUTTON_ATTACK) && !low) {
        actor->flags |= ACTOR_ATTACK_QUEUED;
        actor->state[CHARGE_IS_PLAYERS] |= actor_is_played(tableau, actor);
    }
    if (tableau->tick < actor->ready_at)
        return AIM_HIGH;
    return low ? AIM_LOW : intent.pressed & BUTTON_SECOND_MOVE ? AIM_SECOND : AIM_HIGH;
}

void metronome_reload(const Rules *rules, const Tableau *tableau, Actor *actor)
{
    int32_t reload_ticks = max_i32(actor_type(rules, actor)->reload_ticks, LEAST_RELOAD_TICKS);
    actor->ready_at = tableau->tick + lag_allowance_reload_ticks(
                                          tableau, actor, actor_scaled_ticks(rules, tableau, reload_ticks));
}

Actor *metronome_send(const Rules *rules, Tableau *tableau, const Actor *actor, Aim aim, Point at,
                      int32_t way)
{
    const ActorType *type = actor_type(rules, actor);
    Actor *sent =
        box_contains(view_open_box(tableau), at)
            ? actor_send(rules, tableau, actor, aim == AIM_LOW ? type->sends : type->second_sends, at)
            : NULL;
    if (!sent)
        return NULL;
    sent->body.at = at;
    sent->facing = way;
    sent->flags |= ACTOR_DODGED;
    actor_warn(rules, tableau, sent, aim == AIM_LOW ? AIM_LOW : AIM_HIGH);
    return sent;
}

bool metronome_hears_wild_swing(const Rules *rules, const Tableau *tableau, const Actor *actor)
{
    // One that is alone in its stage may have been placed where she could not get away from a note.
    return tableau->beat.movement != MOVEMENT_ONLY && actor->pose != POSE_RECOVER &&
           actor->pose != POSE_HURT && tansy_blow_just_ended(rules, tableau);
}

void metronome_answer_swing(Actor *actor, Actor *note)
{
    if (!note)
        return;
    note->flags &= ~ACTOR_CUED;
    actor->state[HAS_ANSWERED_A_SWING] = true;
}

BossCondition metronome_condition(const Rules *rules, const Actor *actor)
{
    (void)rules;
    return (BossCondition){.answer =
                               actor->state[HAS_ANSWERED_A_SWING]
                                   ? TR_LATER("It answers each wild swing with a note. Wait for its key.")
                                   : NULL};
}

bool metronome_ripple_is_due(const Rules *rules, const Tableau *tableau, const Actor *actor)
{
    int32_t ripple = actor_type(rules, actor)->sends;
    return ripple != NO_ACTOR_TYPE &&
           beat_ticks_to_downbeat(tableau) == rules->cast->types[ripple].warn_ticks;
}

void metronome_lay_note(const Rules *rules, Tableau *tableau, const Actor *actor, Point top)
{
    minim_send(rules, tableau, box_centre(actor_box(rules, actor)), top);
}

void metronome_begin_count_in(const Rules *rules, Tableau *tableau, Actor *actor)
{
    beat_begin_section(&tableau->beat, SECTION_COUNT_IN);
    actor->flags &= ~ACTOR_ATTACK_QUEUED;
    actor->facing = actor_direction_to_tansy(tableau, actor);
    actor->body.speed.x = 0;
    actor_warn(rules, tableau, actor, AIM_HIGH);
}

void metronome_run_down(Tableau *tableau, Actor *actor)
{
    beat_begin_section(&tableau->beat, SECTION_FERMATA);
    actor->state[CHARGE_IS_PLAYERS] = false;
    actor_set_pose(tableau, actor, POSE_RECOVER);
    actor->body.speed = (Point){0, 0};
    tableau_emit(tableau, EVENT_RUN_DOWN, actor->body.at, 0, 0);
}

// It also attacks unasked, and she may walk into it. Neither earns a Notice.
void metronome_disown_unasked(Actor *actor)
{
    if (actor->pose == POSE_STAND ? actor->body.speed.x == 0 : actor->state[CHARGE_IS_PLAYERS] == 0)
        actor->flags &= ~ACTOR_CUED;
}

Reply metronome_receive(Tableau *tableau, Actor *actor, Blow blow)
{
    Beat *beat = &tableau->beat;
    if (blow.pose == POSE_ATTACK || actor->pose == POSE_HURT)
        return REPLY_MISSED;
    if (behaviour_default_reply(&METRONOME_BEHAVIOUR, blow) == REPLY_PARRIED)
        return REPLY_PARRIED;
    // With other movements to come, each blow takes an equal share of its card.
    if (beat->movement == MOVEMENT_FIRST) {
        int32_t blows_left = max_i32(BLOWS_PER_MOVEMENT - beat->blows, 1);
        actor->card = min_i32(actor->card, actor->card - actor->card / blows_left + blow.damage);
    }
    beat->blows++;
    beat_begin_section(beat, actor->card > blow.damage ? SECTION_ANDANTE : SECTION_SILENT);
    return REPLY_STAGGERED;
}

Reply metronome_receive_aloft(Tableau *tableau, Actor *actor, Blow blow)
{
    Tansy *tansy = &tableau->tansy;
    Reply reply = tansy->body.at.y > actor->body.at.y + KEY_REACH_BELOW
                      ? REPLY_PARRIED
                      : metronome_receive(tableau, actor, blow);
    if (reply == REPLY_STAGGERED && actor->card > blow.damage) {
        tansy->body.speed = (Point){-blow.way * THROW_SPEED, -THROW_LIFT};
        tansy->rising = tansy->gliding = false;
        tansy->stagger_until = tableau->tick + THROW_TICKS;
        tansy->grace_until = max_i32(tansy->grace_until, tableau->tick + THROW_GRACE_TICKS);
    }
    return reply;
}

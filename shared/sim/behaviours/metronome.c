// The final boss, alone or in its first movement. It stalks (Andante), warns (the count-in), charges (Presto)
// and rests with its weak spot exposed (Fermata). Each section begins on a beat. While it stalks, it may
// also send a ripple along the floor or toss a note.
#include "sim/behaviours/metronome_common.h"
#include "sim/body_collision.h"

enum { PRESTO_BARS = 3 };

static Intent metronome_think(const Thinker *self)
{
    const Tableau *tableau = self->tableau;
    const Beat *beat = &tableau->beat;
    Intent intent = metronome_approach(self);
    bool hurried = beat->movement == MOVEMENT_FIRST && beat->blows > 0;
    if (beat_bars_played(beat) >= self->rules->tuning->metronome.andante_bars - 1 - hurried)
        intent.pressed = BUTTON_ATTACK;
    if (hurried && beat_falls(tableau))
        intent.pressed |= BUTTON_SECOND_MOVE;
    return intent;
}

static Actor *send(const Rules *rules, Tableau *tableau, const Actor *actor, Aim aim)
{
    const ActorType *type = actor_type(rules, actor);
    int32_t way = actor_direction_to_tansy(tableau, actor);
    Point at = aim == AIM_LOW ? (Point){actor->body.at.x + way * type->width / 2, actor->body.at.y}
                              : (Point){actor->body.at.x, actor->body.at.y - type->height - TILE};
    return metronome_send(rules, tableau, actor, aim, at, way);
}

static void send_ripple_for_downbeat(const Rules *rules, Tableau *tableau, const Actor *actor)
{
    const Beat *beat = &tableau->beat;
    int32_t first = beat->movement == MOVEMENT_FIRST ? 1 : rules->tuning->metronome.blows_before_ripples;
    bool due = beat->blows >= first && metronome_ripple_is_due(rules, tableau, actor);
    Actor *ripple = due ? send(rules, tableau, actor, AIM_LOW) : NULL;
    if (ripple)
        ripple->flags &= ~ACTOR_CUED; // nobody asked for it
}

static void andante(const Rules *rules, Tableau *tableau, Actor *actor, Intent intent)
{
    const ActorType *type = actor_type(rules, actor);
    Beat *beat = &tableau->beat;
    if (!metronome_stand_up(tableau, actor))
        return;
    int32_t way = intent_direction(intent);
    actor->facing = way != 0 ? way : actor->facing;
    bool cornering = metronome_would_corner(rules, actor, way);
    actor->body.speed.x = cornering ? 0 : way * actor_scaled_speed(rules, tableau, type->speed);
    Aim move = metronome_take_request(tableau, actor, intent);
    if (move != AIM_HIGH && send(rules, tableau, actor, move))
        metronome_reload(rules, tableau, actor);
    send_ripple_for_downbeat(rules, tableau, actor);

    bool due = beat_bars_played(beat) >=
               ((actor->flags & ACTOR_ATTACK_QUEUED) ? 1 : rules->tuning->metronome.latest_presto_bar - 1);
    if (beat_is_downbeat(tableau) && due)
        metronome_begin_count_in(rules, tableau, actor);
}

static void count_in(const Rules *rules, Tableau *tableau, Actor *actor)
{
    if (beat_bars_played(&tableau->beat) < 1)
        return;
    beat_begin_section(&tableau->beat, SECTION_PRESTO);
    actor_set_pose(tableau, actor, POSE_ATTACK);
    actor->body.speed.x =
        actor->facing * actor_scaled_speed(rules, tableau, actor_type(rules, actor)->attack_speed);
    tableau_emit(tableau, EVENT_ATTACK, actor->body.at, actor->type, 0);
}

// It is a boss, so it keeps to its own level whatever opens under it.
static void roll(const Rules *rules, const Tableau *tableau, Actor *actor)
{
    const ActorType *type = actor_type(rules, actor);
    Fixed floor_y = actor->body.at.y;
    actor->body.speed.y = 0;
    body_move(rules, tableau, &actor->body, (Mover){.width = type->width, .height = type->height});
    actor->body.at.y = floor_y;
    actor->body.footing = FOOTING_SOLID;
    actor->body.deck = NO_THING;
}

static void metronome_act(const Rules *rules, Tableau *tableau, Actor *actor, Intent intent)
{
    Beat *beat = &tableau->beat;
    switch (beat->section) {
    case SECTION_SILENT:
        beat_start(rules, tableau, actor,
                   boss_next_mark(rules->level, actor->thing) == NO_THING ? MOVEMENT_ONLY : MOVEMENT_FIRST);
        break;
    case SECTION_ANDANTE:
        andante(rules, tableau, actor, intent);
        break;
    case SECTION_COUNT_IN:
        count_in(rules, tableau, actor);
        break;
    case SECTION_PRESTO:
        if (beat_falls(tableau) && (actor->body.speed.x == 0 || beat_bars_played(beat) >= PRESTO_BARS))
            metronome_run_down(tableau, actor);
        break;
    case SECTION_FERMATA:
        if (beat_bars_played(beat) >= rules->tuning->metronome.fermata_bars)
            beat_begin_section(beat, SECTION_ANDANTE);
        break;
    default:
        break;
    }
    if (metronome_hears_wild_swing(rules, tableau, actor))
        metronome_answer_swing(actor, send(rules, tableau, actor, AIM_SECOND));
    roll(rules, tableau, actor);
    metronome_disown_unasked(actor);
}

const BehaviourCode METRONOME_BEHAVIOUR = {
    METRONOME_TRAITS,
    .think = metronome_think,
    .act = metronome_act,
    .receive = metronome_receive,
    .warn_ticks = beat_bar_ticks,
    .condition = metronome_condition,
    .text = {.title = TR_LATER("The Metronome"),
             .lesson = TR_LATER(
                 "Ripples and notes keep her busy. After each charge you wind down, with your key to her."),
             .answer = TR_LATER("Jump its charge from a board, then strike its key."),
             .captions = {TR_LATER("The Metronome counts in"), TR_LATER("A ripple gathers: jump"),
                          TR_LATER("A note is tossed: move")},
             .moves = {{BUTTON_ATTACK, TR_LATER("charge, next bar")},
                       {BUTTON_DUCK | BUTTON_ATTACK, TR_LATER("send a ripple")},
                       {BUTTON_SECOND_MOVE, TR_LATER("toss a note at her")}}},
    .sounds = {.struck = "struck-boss",
               .folded = "folded-boss",
               .warning = {"count-in"},
               .attack = {"presto"}},
    .placing = {.help = TR_LATER("Fights to the beat. Folding it clears the stage."), .area_width = 160},
};

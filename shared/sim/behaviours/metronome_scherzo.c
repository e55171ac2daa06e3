// The Metronome's second movement. It keeps to a rostrum too high to jump to, and counts in to a scale: a
// note tossed at Tansy on every beat. The scale ends in notes behind it, on which she can bounce up to its
// key.
#include "sim/behaviours/metronome_common.h"

#include "sim/decks.h"
#include "sim/keys.h"

enum { ANDANTE_BARS = 2, LATEST_ANDANTE_BARS = 4, SCALE_BARS = 2, FERMATA_BARS = 4 };
enum { FIRST_SCALE_NOTES = 3 }; // and one more for each blow
enum { MOUTH_HEIGHT = PX(110) };

// Their tops, behind the end of the rostrum and below it.
static const Point NOTES[] = {{PX(90), PX(30)}, {PX(260), PX(95)}};

static Intent scherzo_think(const Thinker *self)
{
    const Tableau *tableau = self->tableau;
    Intent intent = intent_toward(actor_direction_to_tansy(tableau, self->actor));
    int32_t bars = metronome_bars_after_opening(&tableau->beat);
    if (bars >= ANDANTE_BARS - 1)
        intent.pressed = BUTTON_ATTACK;
    if (bars >= 0 && beat_falls(tableau))
        intent.pressed |= BUTTON_SECOND_MOVE;
    return intent;
}

static Actor *toss_note(const Rules *rules, Tableau *tableau, const Actor *actor)
{
    Point mouth = {actor->body.at.x + actor->facing * actor_type(rules, actor)->width * 2 / 3,
                   actor->body.at.y - MOUTH_HEIGHT};
    return metronome_send(rules, tableau, actor, AIM_SECOND, mouth, actor->facing);
}

// Both ways, along the floor under the rostrum.
static bool send_ripples(const Rules *rules, Tableau *tableau, const Actor *actor, bool asked)
{
    Point at = {actor->body.at.x, actor->body.at.y + TILE};
    at.y += level_drop_below(rules->level, at);
    bool sent = false;
    for (int32_t way = -1; way <= 1; way += 2) {
        Actor *ripple =
            metronome_send(rules, tableau, actor, AIM_LOW, (Point){at.x + way * TILE / 2, at.y}, way);
        if (ripple && !asked)
            ripple->flags &= ~ACTOR_CUED;
        sent |= ripple != NULL;
    }
    return sent;
}

static void roll(const Rules *rules, const Tableau *tableau, Actor *actor, int32_t way)
{
    const ActorType *type = actor_type(rules, actor);
    Box rostrum = thing_box(rules, tableau, actor->thing);
    Fixed room = max_i32(rostrum.right - rostrum.left - type->width, 0) / 2;
    Fixed to = approach_i32(actor->body.at.x, box_centre(rostrum).x + way * room,
                            way == 0 ? 0 : actor_scaled_speed(rules, tableau, type->speed));
    actor->facing = way != 0 ? way : actor->facing;
    actor->body.speed.x = to - actor->body.at.x;
    actor->body.at.x = to;
}

static void andante(const Rules *rules, Tableau *tableau, Actor *actor, Intent intent)
{
    Beat *beat = &tableau->beat;
    if (!metronome_stand_up(tableau, actor))
        return;
    roll(rules, tableau, actor, intent_direction(intent));
    Aim move = metronome_take_request(tableau, actor, intent);
    if ((move == AIM_LOW && send_ripples(rules, tableau, actor, true)) ||
        (move == AIM_SECOND && toss_note(rules, tableau, actor)))
        metronome_reload(rules, tableau, actor);
    if (beat_is_downbeat(tableau) &&
        beat_bars_played(beat) >= (actor->flags & ACTOR_ATTACK_QUEUED ? 1 : LATEST_ANDANTE_BARS))
        metronome_begin_count_in(rules, tableau, actor);
}

static void play_scale(const Rules *rules, Tableau *tableau, Actor *actor)
{
    int32_t beats_left = SCALE_BARS * BEATS_PER_BAR - beat_beats_played(&tableau->beat);
    if (beats_left <= 0) {
        metronome_run_down(tableau, actor);
    } else if (beat_beats_played(&tableau->beat) < FIRST_SCALE_NOTES + tableau->beat.blows) {
        toss_note(rules, tableau, actor);
    } else if (beats_left <= COUNT_OF(NOTES)) {
        Box rostrum = thing_box(rules, tableau, actor->thing);
        Point note = NOTES[COUNT_OF(NOTES) - beats_left];
        Fixed x = actor->facing < 0 ? rostrum.right + note.x : rostrum.left - note.x;
        metronome_lay_note(rules, tableau, actor, (Point){x, rostrum.bottom + note.y});
    }
}

static void scherzo_act(const Rules *rules, Tableau *tableau, Actor *actor, Intent intent)
{
    Beat *beat = &tableau->beat;
    actor->body.footing = FOOTING_BOARD;
    if (beat->section == SECTION_SILENT)
        beat_start(rules, tableau, actor, MOVEMENT_SECOND);
    // A player's ripples come in place of its own: both at once would leave her no gap under the pendulum.
    if (beat->section == SECTION_ANDANTE && beat->blows > 0 && beat_bars_played(beat) > 0 &&
        !actor_is_played(tableau, actor) && metronome_ripple_is_due(rules, tableau, actor))
        send_ripples(rules, tableau, actor, false);
    if (beat->section == SECTION_ANDANTE) {
        andante(rules, tableau, actor, intent);
    } else if (beat->section == SECTION_COUNT_IN && beat_bars_played(beat) >= 1) {
        beat_begin_section(beat, SECTION_PRESTO);
        actor_set_pose(tableau, actor, POSE_ATTACK);
        tableau_emit(tableau, EVENT_ATTACK, actor->body.at, actor->type, 0);
        metronome_disown_unasked(actor); // before the first note, which takes its flags
    } else if (beat->section == SECTION_FERMATA && beat_bars_played(beat) >= FERMATA_BARS) {
        beat_begin_section(beat, SECTION_ANDANTE);
    }
    if (beat->section == SECTION_PRESTO && beat_falls(tableau))
        play_scale(rules, tableau, actor);
    if (metronome_hears_wild_swing(rules, tableau, actor))
        metronome_answer_swing(actor, toss_note(rules, tableau, actor));
    metronome_disown_unasked(actor);
}

const BehaviourCode METRONOME_SCHERZO_BEHAVIOUR = {
    METRONOME_TRAITS,
    .think = scherzo_think,
    .act = scherzo_act,
    .receive = metronome_receive_aloft,
    .warn_ticks = beat_bar_ticks,
    .condition = metronome_condition,
    .text = {.title = TR_LATER("The Metronome"),
             .lesson = TR_LATER("Drive her into the pendulum. After each scale you wind down."),
             .answer = TR_LATER("Outrun its scale, then get under it and up behind it."),
             .captions = {TR_LATER("It counts in a scale: keep moving")},
             .moves = {{BUTTON_ATTACK, TR_LATER("a scale, next bar")},
                       {BUTTON_DUCK | BUTTON_ATTACK, TR_LATER("ripples, both ways")},
                       {BUTTON_SECOND_MOVE, TR_LATER("toss a note at her")}}},
    .sounds = {.struck = "struck-boss",
               .folded = "folded-boss",
               .warning = {"count-in-scale"},
               .attack = {"scale"}},
    .placing = {.help = TR_LATER("The Metronome’s second movement. Stand it on a board five tiles up."),
                .area_width = 320},
};

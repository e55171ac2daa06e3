// The final boss. It stalks (Andante), warns (the count-in), charges (Presto) and rests with its weak spot
// exposed (Fermata). Each section begins on a beat. While it stalks, a player may also send a ripple along
// the floor or toss a note.
#include "sim/behaviour.h"

#include "sim/body_collision.h"
#include "sim/pathfinding.h"
#include "sim/view.h"

// In Andante it leaves her this much of each corner, so that it can never pin her to a wall.
enum { CORNER_ROOM = PX(130) };
enum { REEL_TICKS = 60, PRESTO_BARS = 3, QUICKEST_BEAT_TICKS = 12 };

// A cast from before it had these moves gives it no reload.
enum { LEAST_RELOAD_TICKS = TICKS_PER_SECOND };

enum { CHARGE_IS_PLAYERS }; // in Actor.state: they asked for it

static int32_t bars_played(const Beat *beat)
{
    return (beat->count - beat->section_beat) / BEATS_PER_BAR;
}

static Intent metronome_think(const Thinker *self)
{
    const Tableau *tableau = self->tableau;
    bool beside_her = abs_i32(tableau->tansy.body.at.x - self->actor->body.at.x) < TILE;
    Intent intent = intent_toward(beside_her ? 0 : actor_direction_to_tansy(tableau, self->actor));
    if (bars_played(&tableau->beat) >= self->rules->tuning->metronome.andante_bars - 1)
        intent.pressed = BUTTON_ATTACK;
    return intent;
}

static void begin(Beat *beat, BeatSection movement)
{
    beat->section = (int32_t)movement;
    beat->section_beat = beat->count;
}

// Each waits beside it for the length of its own warning, which must be in view. NULL if it is not sent.
static Actor *send(const Rules *rules, Tableau *tableau, const Actor *actor, Aim aim)
{
    const ActorType *type = actor_type(rules, actor);
    int32_t way = actor_direction_to_tansy(tableau, actor);
    Point at = aim == AIM_LOW ? (Point){actor->body.at.x + way * type->width / 2, actor->body.at.y}
                              : (Point){actor->body.at.x, actor->body.at.y - type->height - TILE};
    Actor *sent =
        box_contains(view_open_box(tableau), at)
            ? actor_send(rules, tableau, actor, aim == AIM_LOW ? type->sends : type->second_sends, at)
            : NULL;
    if (!sent)
        return NULL;
    sent->body.at = at;
    sent->facing = way;
    sent->flags |= ACTOR_DODGED;
    actor_warn(rules, tableau, sent, aim);
    return sent;
}

static void choose_move(const Rules *rules, Tableau *tableau, Actor *actor, Intent intent)
{
    bool low = (intent.pressed & BUTTON_ATTACK) && (intent.held & BUTTON_DUCK);
    if ((intent.pressed & BUTTON_ATTACK) && !low) {
        actor->flags |= ACTOR_ATTACK_QUEUED;
        actor->state[CHARGE_IS_PLAYERS] |= actor_is_played(tableau, actor);
    }
    if ((!low && !(intent.pressed & BUTTON_SECOND_MOVE)) || tableau->tick < actor->ready_at ||
        !send(rules, tableau, actor, low ? AIM_LOW : AIM_HIGH))
        return;
    int32_t reload_ticks = max_i32(actor_type(rules, actor)->reload_ticks, LEAST_RELOAD_TICKS);
    actor->ready_at = tableau->tick + actor_scaled_ticks(rules, tableau, reload_ticks);
}

// A ripple is sent early by the length of its warning, so that it sets off on the downbeat.
static void send_ripple_for_downbeat(const Rules *rules, Tableau *tableau, const Actor *actor)
{
    const ActorType *type = actor_type(rules, actor);
    const Beat *beat = &tableau->beat;
    if (type->sends == NO_ACTOR_TYPE || beat->blows < rules->tuning->metronome.blows_before_ripples)
        return;
    const ActorType *sent = &rules->cast->types[type->sends];
    int32_t downbeat = beat->since + (BEATS_PER_BAR - beat->count % BEATS_PER_BAR) * beat->length_ticks;
    Actor *ripple =
        downbeat - tableau->tick == sent->warn_ticks ? send(rules, tableau, actor, AIM_LOW) : NULL;
    if (ripple)
        ripple->flags &= ~ACTOR_CUED; // nobody asked for it
}

static void andante(const Rules *rules, Tableau *tableau, Actor *actor, Intent intent)
{
    const ActorType *type = actor_type(rules, actor);
    Beat *beat = &tableau->beat;
    if (actor->pose == POSE_HURT && actor_pose_ticks(tableau, actor) < REEL_TICKS)
        return;
    if (actor->pose != POSE_STAND)
        actor_set_pose(tableau, actor, POSE_STAND);
    int32_t way = intent_direction(intent);
    actor->facing = way != 0 ? way : actor->facing;
    bool cornering =
        level_blocks(rules->level, box_moved(actor_box(rules, actor), (Point){way * CORNER_ROOM, 0}));
    actor->body.speed.x = cornering ? 0 : way * actor_scaled_speed(rules, tableau, type->speed);
    choose_move(rules, tableau, actor, intent);
    send_ripple_for_downbeat(rules, tableau, actor);

    bool downbeat = beat->since == tableau->tick && beat->count % BEATS_PER_BAR == 0;
    bool due = bars_played(beat) >=
               ((actor->flags & ACTOR_ATTACK_QUEUED) ? 1 : rules->tuning->metronome.latest_presto_bar - 1);
    if (downbeat && due) {
        begin(beat, SECTION_COUNT_IN);
        actor->flags &= ~ACTOR_ATTACK_QUEUED;
        actor->facing = actor_direction_to_tansy(tableau, actor);
        actor->body.speed.x = 0;
        actor_warn(rules, tableau, actor, AIM_HIGH);
    }
}

static void count_in(const Rules *rules, Tableau *tableau, Actor *actor)
{
    if (bars_played(&tableau->beat) < 1)
        return;
    begin(&tableau->beat, SECTION_PRESTO);
    actor_set_pose(tableau, actor, POSE_ATTACK);
    actor->body.speed.x =
        actor->facing * actor_scaled_speed(rules, tableau, actor_type(rules, actor)->attack_speed);
    tableau_emit(tableau, EVENT_ATTACK, actor->body.at, actor->type, 0);
}

static void presto(Tableau *tableau, Actor *actor)
{
    bool spent = actor->body.speed.x == 0 || bars_played(&tableau->beat) >= PRESTO_BARS;
    if (!spent || tableau->beat.since != tableau->tick)
        return;
    begin(&tableau->beat, SECTION_FERMATA);
    actor->state[CHARGE_IS_PLAYERS] = false;
    actor_set_pose(tableau, actor, POSE_RECOVER);
    actor->body.speed.x = 0;
    tableau_emit(tableau, EVENT_RUN_DOWN, actor->body.at, 0, 0);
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

// It also charges unasked, and she may walk into it. Neither earns a Notice.
static bool is_doing_as_asked(const Actor *actor)
{
    return actor->pose == POSE_STAND ? actor->body.speed.x != 0 : actor->state[CHARGE_IS_PLAYERS] != 0;
}

static void metronome_act(const Rules *rules, Tableau *tableau, Actor *actor, Intent intent)
{
    const MetronomeTuning *tuning = &rules->tuning->metronome;
    Beat *beat = &tableau->beat;
    switch (beat->section) {
    case SECTION_SILENT:
        *beat = (Beat){.since = tableau->tick,
                       .length_ticks = actor_scaled_ticks(rules, tableau, tuning->beat_ticks),
                       .section = SECTION_ANDANTE};
        break;
    case SECTION_ANDANTE:
        andante(rules, tableau, actor, intent);
        break;
    case SECTION_COUNT_IN:
        count_in(rules, tableau, actor);
        break;
    case SECTION_PRESTO:
        presto(tableau, actor);
        break;
    case SECTION_FERMATA:
        if (bars_played(beat) >= tuning->fermata_bars)
            begin(beat, SECTION_ANDANTE);
        break;
    default:
        break;
    }
    roll(rules, tableau, actor);
    if (!is_doing_as_asked(actor))
        actor->flags &= ~ACTOR_CUED;
}

static Reply metronome_receive(Tableau *tableau, Actor *actor, Blow blow)
{
    if (blow.pose == POSE_ATTACK || actor->pose == POSE_HURT)
        return REPLY_MISSED;
    if (behaviour_default_reply(&METRONOME_BEHAVIOUR, blow) == REPLY_PARRIED)
        return REPLY_PARRIED;
    tableau->beat.blows++;
    begin(&tableau->beat, actor->card > blow.damage ? SECTION_ANDANTE : SECTION_SILENT);
    return REPLY_STAGGERED;
}

// Each blow that it takes quickens the beat.
static void metronome_keep_time(const Rules *rules, Tableau *tableau)
{
    Beat *beat = &tableau->beat;
    if (beat->section == SECTION_SILENT || tableau->tick < beat->since + beat->length_ticks)
        return;
    const MetronomeTuning *tuning = &rules->tuning->metronome;
    int32_t length = tuning->beat_ticks - beat->blows * tuning->quicker_per_blow_ticks;
    beat->count++;
    beat->since = tableau->tick;
    beat->length_ticks = max_i32(actor_scaled_ticks(rules, tableau, length), QUICKEST_BEAT_TICKS);
}

static void metronome_despawn(Tableau *tableau, const Actor *actor)
{
    (void)actor;
    tableau->beat = (Beat){0};
}

static BossFight metronome_fight(const Tableau *tableau)
{
    static const FightPhase PHASES[SECTION_COUNT] = {[SECTION_ANDANTE] = FIGHT_STALKING,
                                                     [SECTION_COUNT_IN] = FIGHT_WARNING,
                                                     [SECTION_PRESTO] = FIGHT_CHARGING,
                                                     [SECTION_FERMATA] = FIGHT_EXPOSED};
    const Beat *beat = &tableau->beat;
    return (BossFight){PHASES[beat->section], beat->blows, beat->count - beat->section_beat};
}

static int32_t count_in_ticks(const Tableau *tableau)
{
    return tableau->beat.length_ticks * BEATS_PER_BAR;
}

const BehaviourCode METRONOME_BEHAVIOUR = {
    .think = metronome_think,
    .act = metronome_act,
    .receive = metronome_receive,
    .despawn = metronome_despawn,
    .keep_time = metronome_keep_time,
    .ends_stage = true,
    .turns_to_chase = true,
    .weak_side = WEAK_AT_BACK,
    .armoured_poses = ~POSE_BIT(POSE_RECOVER),
    .attack_style = ATTACK_QUEUED,
    .fight = metronome_fight,
    .warn_ticks = count_in_ticks,
    .text = {.title = TR_LATER("The Metronome"),
             .lesson = TR_LATER(
                 "Ripples and notes keep her busy. After each charge you wind down, with your key to her."),
             .captions = {TR_LATER("The Metronome counts in"), TR_LATER("A ripple gathers: jump"),
                          TR_LATER("A note is tossed: move")},
             .moves = {{BUTTON_ATTACK, TR_LATER("charge, next bar")},
                       {BUTTON_DUCK | BUTTON_ATTACK, TR_LATER("send a ripple")},
                       {BUTTON_SECOND_MOVE, TR_LATER("toss a note at her")}}},
    .sounds = {.struck = "struck-boss",
               .folded = "folded-boss",
               .warning = {"count-in"},
               .attack = {"presto"}},
    .scene = {.tag_colour = 0x7A4526, .scale_percent = 155},
    .placing = {.help = TR_LATER("Fights to the beat. Folding it clears the stage."), .area_width = 160},
};

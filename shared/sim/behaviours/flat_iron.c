// The first boss. After two or three moves it must stand on its heel to cool, and a bounce on its nose then
// hurts it. Only its own steam lifts Tansy that high from the floor. It has three heats: at Wool its stamps
// leave scorches that steam, and at Linen so does its whole path, and it runs from each bounce on its heel.
// The bottom edge of its spawn point is its floor, and it keeps between that rectangle's sides.
#include "sim/behaviour.h"

#include "sim/attack.h"
#include "sim/decks.h"
#include "sim/lingering.h"
#include "sim/machinery.h"
#include "sim/view.h"

// In Actor.state.
enum {
    MOVES,       // made since it last cooled
    TARGET_X,    // where it is leaping or running to
    IS_ASKED,    // a player chose this move
    RUNS_ON_HEEL // a bounce does not knock it down
};

typedef enum { SILK, WOOL, LINEN, HEAT_COUNT } Heat;

#define PRESS AIM_HIGH
#define SPIT AIM_LOW
#define STAMP AIM_SECOND

enum { MOVE_CAP = 3 };

// A row for each bounce that it takes.
static const struct {
    Heat heat;
    int32_t move_count;
    Aim moves[MOVE_CAP]; // its own choices
} ROUNDS[] = {
    {SILK, 2, {PRESS, PRESS}},         {SILK, 2, {SPIT, PRESS}},         {WOOL, 3, {STAMP, STAMP, STAMP}},
    {WOOL, 3, {STAMP, SPIT, STAMP}},   {LINEN, 3, {SPIT, STAMP, PRESS}}, {LINEN, 3, {STAMP, SPIT, PRESS}},
    {LINEN, 3, {STAMP, PRESS, PRESS}},
};

// After it is ready: when its AI moves, and when it moves without waiting any longer for a player.
enum { PAUSE_TICKS = 12, PATIENCE_TICKS = 150 };
enum { REEL_TICKS = 44, GET_DOWN_TICKS = 44, RISE_TICKS = 8 };
enum { CINDERS = 3, CINDER_EVERY_TICKS = 20, QUICKER_PER_HEAT_PERCENT = 15 };
// A stamp rises, crosses to where she was, hangs there, drops and settles. These are the ticks at which each
// ends.
enum { RISEN_TICKS = 16, CROSSED_TICKS = 32, HUNG_TICKS = 50, LANDED_TICKS = 60, SETTLED_TICKS = 76 };
enum { STAMP_HEIGHT = PX(250) };
// A player may steer it until it drops, more slowly than she runs.
enum { STEER_SPEED = PX(3) / 2 };
// While it walks it leaves her this much of each end, so that it can never pin her to a wall.
enum { CORNER_ROOM = PX(130) };
enum { STEAM_SPACING = PX(180), STEAM_ASIDE = PX(200), STEAM_RANGE = PX(330) };
enum { RETREAT = PX(280), ESCAPE = PX(430), HEEL_SPEED = PX(11) };
enum { NOSE_ABOVE_MIDDLE = PX(30), PRESS_LEAD_TICKS = 10 };

static int32_t round_of(const ActorType *type, const Actor *iron)
{
    return clamp_i32((type->card - iron->card) * COUNT_OF(ROUNDS) / max_i32(type->card, 1), 0,
                     COUNT_OF(ROUNDS) - 1);
}

static int32_t heat_of(const ActorType *type, const Actor *iron)
{
    return (int32_t)ROUNDS[round_of(type, iron)].heat;
}

typedef struct {
    const Rules *rules;
    Tableau *tableau;
    Actor *iron;
    const ActorType *type;
    Box range; // of its feet
    int32_t heat, ticks;
} Turn;

static Fixed within_range(const Turn *turn, Fixed x)
{
    return clamp_i32(x, turn->range.left, turn->range.right);
}

static Fixed target_of(const Turn *turn)
{
    return within_range(turn, turn->iron->state[TARGET_X]);
}

static void move_to(const Turn *turn, Fixed x, Fixed height)
{
    Body *body = &turn->iron->body;
    Point to = {within_range(turn, x), turn->range.bottom - height};
    *body = (Body){
        .at = to, .speed = point_minus(to, body->at), .footing = height > 0 ? FOOTING_AIR : FOOTING_SOLID};
    body->speed.x = clamp_i32(body->speed.x, -TILE, TILE);
    body->speed.y = height > 0 ? clamp_i32(body->speed.y, -TILE, TILE) : 0;
}

// ---- Steam ----

static void leave_steam(const Turn *turn, Fixed x, bool scorches)
{
    int32_t steam = turn->type->second_sends;
    if (steam == NO_ACTOR_TYPE)
        return;
    Point at = {x, turn->range.bottom};
    lingering_leave(turn->rules, turn->tableau, turn->iron, steam, at);
    if (scorches)
        lingering_leave(turn->rules, turn->tableau, turn->iron, turn->rules->cast->types[steam].sends, at);
}

// Whatever moves were chosen, there is always a way up to its nose.
static void make_sure_of_steam(const Turn *turn)
{
    Fixed x = target_of(turn);
    if (lingering_renew(turn->tableau, turn->type->second_sends, x, STEAM_RANGE))
        return;
    for (int32_t side = -1; side <= 1; side += 2)
        if (abs_i32(within_range(turn, x + side * STEAM_ASIDE) - x) > STEAM_ASIDE / 2 ||
            turn->range.right - turn->range.left <= STEAM_ASIDE)
            leave_steam(turn, x + side * STEAM_ASIDE, false);
}

// ---- On its heel ----

// Away from her, unless there is no room that way.
static void choose_refuge(const Turn *turn, Fixed distance)
{
    Fixed x = turn->iron->body.at.x;
    Fixed away = -actor_direction_to_tansy(turn->tableau, turn->iron) * distance;
    turn->iron->state[TARGET_X] =
        within_range(turn, x + away) == x + away ? x + away : within_range(turn, x - away);
}

static void stand_on_heel(const Turn *turn)
{
    actor_set_pose(turn->tableau, turn->iron, POSE_RECOVER);
    turn->iron->state[MOVES] = 0;
    turn->iron->state[RUNS_ON_HEEL] = turn->heat == LINEN;
    make_sure_of_steam(turn);
    tableau_emit(turn->tableau, EVENT_RUN_DOWN, turn->iron->body.at, turn->iron->type, 0);
}

// Its box cannot turn, so it is raised until its top is where the nose is drawn.
static void balance(const Turn *turn, bool upright)
{
    const Body *body = &turn->iron->body;
    Fixed raised = max_i32(turn->type->width - turn->type->height, 0);
    move_to(turn, approach_i32(body->at.x, target_of(turn), HEEL_SPEED),
            approach_i32(turn->range.bottom - body->at.y, upright ? raised : 0, raised / RISE_TICKS + 1));
}

static bool is_over_her(const Turn *turn)
{
    return abs_i32(turn->tableau->tansy.body.at.x - turn->iron->body.at.x) < turn->type->width / 2 + TILE;
}

static void get_down(const Turn *turn)
{
    actor_set_pose(turn->tableau, turn->iron, POSE_ENTER);
    turn->iron->state[MOVES] = 0;
    turn->iron->state[TARGET_X] = turn->iron->body.at.x;
    if (is_over_her(turn))
        choose_refuge(turn, RETREAT);
    lingering_end_all(turn->rules, turn->tableau);
}

static void cool(const Turn *turn)
{
    balance(turn, true);
    if (turn->ticks >= actor_scaled_ticks(turn->rules, turn->tableau, turn->type->attack_ticks))
        get_down(turn);
}

static void reel(const Turn *turn)
{
    bool runs = turn->iron->state[RUNS_ON_HEEL] != 0;
    if (runs && turn->ticks == 0)
        choose_refuge(turn, ESCAPE);
    balance(turn, true);
    if (turn->ticks >= REEL_TICKS)
        (runs ? stand_on_heel : get_down)(turn);
}

// ---- Its moves ----

static void become_ready(const Turn *turn)
{
    actor_set_pose(turn->tableau, turn->iron, POSE_STAND);
    turn->iron->ready_at =
        turn->tableau->tick + actor_scaled_ticks(turn->rules, turn->tableau, turn->type->reload_ticks);
}

// A bounce drops her where it stood, so it is harmless a little longer while she is still in its way.
static void settle(const Turn *turn)
{
    if (turn->iron->attacks == 0) // it is making its entrance
        turn->iron->state[TARGET_X] = turn->iron->body.at.x;
    balance(turn, false);
    if (turn->ticks >= GET_DOWN_TICKS * (is_over_her(turn) ? 2 : 1))
        become_ready(turn);
}

static void end_move(const Turn *turn)
{
    Actor *iron = turn->iron;
    iron->body.speed = (Point){0, 0};
    // A player gets one move more, but their stamp counts as two, or nothing else would be worth choosing.
    bool is_asked = iron->state[IS_ASKED] != 0;
    iron->state[MOVES] =
        clamp_i32(iron->state[MOVES], 0, MOVE_CAP) + (is_asked && iron->aim == STAMP ? 2 : 1);
    if (iron->state[MOVES] < ROUNDS[round_of(turn->type, iron)].move_count + is_asked) {
        become_ready(turn);
        return;
    }
    iron->state[TARGET_X] = iron->body.at.x;
    if (iron->aim == STAMP && turn->heat != SILK)
        choose_refuge(turn, RETREAT); // off its own scorch
    stand_on_heel(turn);
}

static void press(const Turn *turn)
{
    const Body *body = &turn->iron->body;
    Fixed from = body->at.x;
    Fixed speed = scale_i32(actor_scaled_speed(turn->rules, turn->tableau, turn->type->attack_speed),
                            100 + QUICKER_PER_HEAT_PERCENT * turn->heat, 100);
    move_to(turn, from + turn->iron->facing * speed, 0);
    // On a grid about the middle, so that a second pass renews the first one's trail.
    Fixed middle = box_centre(turn->range).x + STEAM_SPACING / 2;
    int32_t before = floor_div(from - middle, STEAM_SPACING);
    int32_t after = floor_div(body->at.x - middle, STEAM_SPACING);
    if (turn->heat == LINEN && before != after)
        leave_steam(turn, middle + max_i32(before, after) * STEAM_SPACING, true);
    if (body->at.x == from)
        end_move(turn);
}

static void spit(const Turn *turn)
{
    const Actor *iron = turn->iron;
    Point chimney = {iron->body.at.x + iron->facing * turn->type->width / 4,
                     iron->body.at.y - turn->type->height};
    if (turn->ticks >= (CINDERS + turn->heat) * CINDER_EVERY_TICKS) {
        end_move(turn);
    } else if (turn->ticks % CINDER_EVERY_TICKS == 1) {
        actor_send(turn->rules, turn->tableau, iron, turn->type->sends, chimney);
        if (turn->ticks > 1)
            tableau_emit(turn->tableau, EVENT_ATTACK, chimney, iron->type, SPIT);
    }
}

static Fixed stamp_height(int32_t ticks)
{
    int32_t span = ticks < RISEN_TICKS ? RISEN_TICKS : LANDED_TICKS - HUNG_TICKS;
    int32_t from_top = ticks < RISEN_TICKS ? RISEN_TICKS - ticks : ticks - HUNG_TICKS;
    from_top = clamp_i32(from_top, 0, span);
    return STAMP_HEIGHT - STAMP_HEIGHT * from_top * from_top / (span * span);
}

static void stamp(const Turn *turn, Intent intent)
{
    Actor *iron = turn->iron;
    Fixed x = iron->body.at.x;
    if (iron->state[IS_ASKED] && turn->ticks >= RISEN_TICKS && turn->ticks < HUNG_TICKS)
        iron->state[TARGET_X] = target_of(turn) + intent_direction(intent) * STEER_SPEED;
    // It is over her head before it has come far.
    if (turn->ticks > RISEN_TICKS / 2)
        x += (target_of(turn) - x) / max_i32(CROSSED_TICKS - turn->ticks, 1);
    move_to(turn, x, stamp_height(turn->ticks));
    if (turn->ticks >= SETTLED_TICKS)
        end_move(turn);
    if (turn->ticks != LANDED_TICKS)
        return;
    tableau_emit(turn->tableau, EVENT_SLAM, iron->body.at, iron->type, 0);
    if (turn->heat != SILK) {
        leave_steam(turn, x, true);
        pop_ups_press(turn->rules, turn->tableau, box_grown(turn->range, TILE, 0), 0);
    }
}

// ---- Choosing one ----

static Intent own_choice(const ActorType *type, const Actor *iron)
{
    Aim move = ROUNDS[round_of(type, iron)].moves[clamp_i32(iron->state[MOVES], 0, MOVE_CAP - 1)];
    return attack_keys(move, 0);
}

static Intent flat_iron_think(const Thinker *self)
{
    const Actor *iron = self->actor;
    return self->tableau->tick >= iron->ready_at + PAUSE_TICKS
               ? own_choice(actor_type(self->rules, iron), iron)
               : (Intent){0};
}

// A press carries her to the wall ahead of it, where it would hurt her again as soon as it could.
static bool has_her_pinned(const Turn *turn)
{
    const Tansy *tansy = &turn->tableau->tansy;
    return turn->tableau->tick < tansy->grace_until && is_over_her(turn) &&
           within_range(turn, tansy->body.at.x) != tansy->body.at.x;
}

static void stand(const Turn *turn, Intent intent)
{
    Actor *iron = turn->iron;
    Tableau *tableau = turn->tableau;
    if (iron->ready_at == 0 || !actor_is_in_view(turn->rules, tableau, iron))
        iron->ready_at = tableau->tick;
    if (has_her_pinned(turn)) {
        move_to(turn, iron->body.at.x - actor_direction_to_tansy(tableau, iron) * HEEL_SPEED, 0);
        return;
    }
    int32_t way = intent_direction(intent);
    Fixed ahead = iron->body.at.x + way * CORNER_ROOM;
    Fixed pace =
        within_range(turn, ahead) == ahead ? actor_scaled_speed(turn->rules, tableau, turn->type->speed) : 0;
    move_to(turn, iron->body.at.x + way * pace, 0);
    iron->facing = way != 0 ? way : actor_direction_to_tansy(tableau, iron);

    bool overdue = tableau->tick >= iron->ready_at + PATIENCE_TICKS;
    if (!attack_try_warn(turn->rules, tableau, iron, overdue ? own_choice(turn->type, iron) : intent, true))
        return;
    iron->state[IS_ASKED] = !overdue && actor_is_played(tableau, iron);
    iron->flags &= ~(ACTOR_HOLDING | ACTOR_BRACED); // a boss neither delays nor guards
}

static void flat_iron_act(const Rules *rules, Tableau *tableau, Actor *iron, Intent intent)
{
    const ActorType *type = actor_type(rules, iron);
    Box area = thing_box(rules, tableau, iron->thing);
    Box range = box_grown(area, -min_i32(type->width, area.right - area.left) / 2, 0);
    const Turn turn = {
        rules, tableau, iron, type, range, heat_of(type, iron), actor_pose_ticks(tableau, iron)};
    switch (iron->pose) {
    case POSE_WARN:
        if (attack_step_warning(rules, tableau, iron, intent))
            iron->state[TARGET_X] = within_range(&turn, tableau->tansy.body.at.x);
        break;
    case POSE_ATTACK:
        if (iron->aim == STAMP)
            stamp(&turn, intent);
        else
            (iron->aim == PRESS ? press : spit)(&turn);
        break;
    case POSE_RECOVER:
        cool(&turn);
        break;
    case POSE_HURT:
        reel(&turn);
        break;
    case POSE_ENTER:
        settle(&turn);
        break;
    default:
        stand(&turn, intent);
    }
    // It presses a little ahead, so that her client knows before the floor goes.
    Box ahead = box_moved(actor_box(rules, iron), (Point){iron->body.speed.x * PRESS_LEAD_TICKS, 0});
    pop_ups_press(rules, tableau, turn.heat == LINEN ? area : ahead, PRESS_LEAD_TICKS);
    if (iron->pose == POSE_STAND ? iron->body.speed.x == 0 : !iron->state[IS_ASKED])
        iron->flags &= ~ACTOR_CUED;
}

static Reply flat_iron_receive(Tableau *tableau, Actor *iron, Blow blow)
{
    if (iron->pose == POSE_HURT || blow.pose == POSE_HURT)
        return REPLY_MISSED;
    bool beside_it = blow.kind == BLOW_PLUNGE && tableau->tansy.body.at.y > blow.at.y - NOSE_ABOVE_MIDDLE;
    return beside_it ? REPLY_MISSED : behaviour_default_reply(&FLAT_IRON_BEHAVIOUR, blow);
}

static BossCondition flat_iron_condition(const Rules *rules, const Actor *iron)
{
    static const BossCondition HEATS[HEAT_COUNT] = {
        [WOOL] = {.animation = "wool",
                  .answer = TR_LATER("Turned up to Wool! Run from its stamps, and glide over the scorches.")},
        [LINEN] = {.animation = "linen",
                   .answer =
                       TR_LATER("Turned up to Linen! Stay up in the steam, and bounce again and again.")}};
    return HEATS[heat_of(actor_type(rules, iron), iron)];
}

const BehaviourCode FLAT_IRON_BEHAVIOUR = {
    .think = flat_iron_think,
    .act = flat_iron_act,
    .receive = flat_iron_receive,
    .condition = flat_iron_condition,
    .ends_stage = true,
    .second_move_is_steered = true,
    .kept_phases = HEAT_COUNT,
    .weak_side = WEAK_ON_TOP,
    .armoured_poses = ~POSE_BIT(POSE_RECOVER),
    .attack_style = ATTACK_RANGED,

    .text = {.title = TR_LATER("The Flat Iron"),

             .lesson =
                 TR_LATER("After three or four moves you must stand up to cool, and a stamp counts as two."),
             .answer = TR_LATER("When it stands up, glide up its steam and bounce on its nose."),
             .captions = {[PRESS] = TR_LATER("The Iron draws back: jump it"),
                          [SPIT] = TR_LATER("The Iron coughs: keep moving"),
                          [STAMP] = TR_LATER("The Iron crouches: run from the mark")},
             .opening = TR_LATER("It is cooling: bounce on its nose!"),
             .moves = {{BUTTON_ATTACK, TR_LATER("press, wall to wall")},
                       {BUTTON_DUCK | BUTTON_ATTACK, TR_LATER("spit cinders")},
                       {BUTTON_SECOND_MOVE, TR_LATER("stamp, and steer it")}}},
    .sounds = {.struck = "iron-struck",
               .folded = "iron-folded",
               .opening = "iron-steam",
               .warning = {[PRESS] = "iron-heating", [SPIT] = "iron-cough", [STAMP] = "iron-crouch"},
               .attack = {[PRESS] = "iron-press", [SPIT] = "iron-spit", [STAMP] = "iron-leap"}},
    .scene = {.tag_colour = 0x3F6478, .scale_percent = 170},
    .placing = {.help = TR_LATER("Presses from end to end of its rectangle. Folding it clears the stage."),
                .area_width = 1120},
};

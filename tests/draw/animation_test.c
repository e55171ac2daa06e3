// What a player can read from an actor's drawing alone, without the marks that are drawn round it.
#include "canvas_fixture.h"

#include "content/content.h"
#include "draw/actors/animation_choice.h"
#include "sim/behaviour.h"
#include "sim/tansy.h"

enum { FLOOR = 500, MIDDLE = 640, START_TICK = 1000, SHRINK = 2, HALF_SECOND = TICKS_PER_SECOND / 2 };

typedef struct {
    Content *content;
    Canvas *canvas;
    Rig *rigs[ACTOR_TYPE_CAP];
    Frame frame;
} AnimationFixture;

static int fixture_open(void **state)
{
    Error error = {0};
    AnimationFixture *fixture = *state = calloc(1, sizeof *fixture);
    assert_non_null(fixture);
    fixture->content = content_load(&error);
    assert_non_null(fixture->content);
    fixture->canvas = test_canvas_create(CANVAS_WIDTH / SHRINK, CANVAS_HEIGHT / SHRINK);
    fixture->frame.rules = playlist_rules(&fixture->content->playlist, 0);
    for (int32_t type = 0; type < fixture->content->cast.count; type++)
        fixture->rigs[type] = rig_load(fixture->canvas, fixture->content->cast.names[type], 1, &error);
    assert_string_equal(error.text, "");
    return 0;
}

static int fixture_close(void **state)
{
    AnimationFixture *fixture = *state;
    for (int type = 0; type < ACTOR_TYPE_CAP; type++)
        rig_destroy(fixture->rigs[type]);
    canvas_destroy(fixture->canvas);
    content_destroy(fixture->content);
    free(fixture);
    return 0;
}

static Actor *spawn_alone(AnimationFixture *fixture, const char *name, Pose pose, Aim aim)
{
    Frame *frame = &fixture->frame;
    frame->fraction = 1;
    frame->event_count = 0;
    frame->tableau = (Tableau){.match.phase = PHASE_PLAY, .tick = START_TICK};
    Actor *actor = actor_spawn(&frame->rules, &frame->tableau, cast_find(frame->rules.cast, name),
                               (Point){PX(MIDDLE), PX(FLOOR)}, 1);
    actor->body.footing = FOOTING_SOLID;
    actor->aim = (int32_t)aim;
    actor_set_pose(&frame->tableau, actor, pose);
    return actor;
}

static AnimationInput choose(const AnimationFixture *fixture, const Actor *actor, Reaction reaction)
{
    return animation_choose_for_actor(fixture->rigs[actor->type], &fixture->frame, actor, reaction);
}

static const char *playing(AnimationInput input, int layer)
{
    return input.layers[layer].animation ? input.layers[layer].animation->name : "";
}

// In plain white, `ticks` into its pose.
static Canvas *silhouette_at(AnimationFixture *fixture, const Actor *actor, int32_t ticks)
{
    fixture->frame.tableau.tick = actor->pose_since + ticks;
    AnimationInput input = choose(fixture, actor, (Reaction){0});
    Animator animator = {0};
    for (int32_t ago = ticks; ago >= 0; ago -= max_i32(ticks, 1))
        animator_update(&animator, fixture->rigs[actor->type], 0, &input,
                        frame_ticks(&fixture->frame) - (float)ago);
    animator.placement.flash = 1;
    canvas_begin(fixture->canvas);
    animator_draw(fixture->canvas, &animator);
    return fixture->canvas;
}

// The percentage of what either covers that only one of them does. Frees both.
static int percent_unlike(SDL_Surface *a, SDL_Surface *b)
{
    int either = 0;
    for (int y = 0; y < a->h; y++)
        for (int x = 0; x < a->w; x++)
            either += picture_at(a, x, y) != BARE || picture_at(b, x, y) != BARE;
    return 100 * pictures_differ(a, b) / max_i32(either, 1);
}

static bool has_two_moves(const ActorType *type)
{
    return type->playable && !type->boss;
}

static void a_bodys_two_warnings_differ_in_silhouette(void **state)
{
    enum { LEAST_PERCENT = 30 };
    AnimationFixture *fixture = *state;
    const Cast *cast = &fixture->content->cast;
    for (int32_t type = 0; type < cast->count; type++)
        for (int32_t ticks = 15; has_two_moves(&cast->types[type]) && ticks <= HALF_SECOND; ticks += 5) {
            Actor *actor = spawn_alone(fixture, cast->names[type], POSE_WARN, AIM_HIGH);
            SDL_Surface *first = canvas_capture(silhouette_at(fixture, actor, ticks));
            actor->aim = AIM_SECOND;
            int unlike = percent_unlike(first, canvas_capture(silhouette_at(fixture, actor, ticks)));
            if (unlike < LEAST_PERCENT)
                fail_msg("%s: they differ by %d%% at tick %d", cast->names[type], unlike, ticks);
            actor->pose = POSE_ATTACK;
            assert_string_equal(playing(choose(fixture, actor, (Reaction){0}), LAYER_BODY), "attack-second");
        }
}

static void a_held_warning_strains_and_keeps_moving(void **state)
{
    AnimationFixture *fixture = *state;
    const Cast *cast = &fixture->content->cast;
    for (int32_t mix = 0; mix < cast->count * AIM_COUNT; mix++) {
        const ActorType *type = &cast->types[mix / AIM_COUNT];
        if (!has_two_moves(type))
            continue;
        Actor *actor = spawn_alone(fixture, cast->names[mix / AIM_COUNT], POSE_WARN, (Aim)(mix % AIM_COUNT));
        actor->flags |= ACTOR_HOLDING;
        assert_string_equal(playing(choose(fixture, actor, (Reaction){0}), LAYER_STRAIN), "");
        int32_t last = type->warn_ticks + fixture->content->tuning.played.hold_ticks;
        SDL_Surface *earlier = canvas_capture(silhouette_at(fixture, actor, last - 3));
        assert_in_range(percent_unlike(earlier, canvas_capture(silhouette_at(fixture, actor, last))), 3, 100);
        assert_string_equal(playing(choose(fixture, actor, (Reaction){0}), LAYER_STRAIN), "hold");
    }
}

static void a_body_that_moves_while_it_warns_moves_its_feet(void **state)
{
    AnimationFixture *fixture = *state;
    Actor *body = spawn_alone(fixture, "corker", POSE_WARN, AIM_HIGH);
    assert_string_equal(playing(choose(fixture, body, (Reaction){0}), LAYER_LIMBS), "");
    body->body.speed.x = PX(2);
    assert_string_equal(playing(choose(fixture, body, (Reaction){0}), LAYER_LIMBS), "shuffle");
}

static void a_puppet_fills_its_hit_box_throughout_its_moves(void **state)
{
    enum { SLACK = 16, BLEND_TICKS = 6, STEP_TICKS = 2 };
    AnimationFixture *fixture = *state;
    const Cast *cast = &fixture->content->cast;
    for (int32_t mix = 0; mix < cast->count * 4; mix++) {
        const ActorType *type = &cast->types[mix / 4];
        Pose pose = mix & 1 ? POSE_ATTACK : POSE_WARN;
        int32_t length = min_i32(pose == POSE_WARN ? type->warn_ticks : type->attack_ticks, TICKS_PER_SECOND);
        for (int32_t ticks = BLEND_TICKS; has_two_moves(type) && ticks < length; ticks += STEP_TICKS) {
            Actor *actor = spawn_alone(fixture, cast->names[mix / 4], pose, mix & 2 ? AIM_SECOND : AIM_HIGH);
            Box box = box_grown(actor_box(&fixture->frame.rules, actor), -PX(SLACK), -PX(SLACK));
            SDL_Rect drawn = canvas_painted(silhouette_at(fixture, actor, ticks));
            if (PX(drawn.x * SHRINK) > box.left || PX((drawn.x + drawn.w) * SHRINK) < box.right ||
                PX(drawn.y * SHRINK) > box.top || PX((drawn.y + drawn.h) * SHRINK) < box.bottom)
                fail_msg("%s: \"%s\" leaves its box bare at tick %d", cast->names[mix / 4],
                         playing(choose(fixture, actor, (Reaction){0}), LAYER_BODY), ticks);
        }
    }
}

static int reach_ahead_at(AnimationFixture *fixture, const Actor *actor, int32_t ticks)
{
    SDL_Rect drawn = canvas_painted(silhouette_at(fixture, actor, ticks));
    return (drawn.x + drawn.w) * SHRINK - MIDDLE;
}

static void pins_are_seen_half_a_second_before_they_hurt(void **state)
{
    AnimationFixture *fixture = *state;
    Tableau *tableau = &fixture->frame.tableau;
    Actor *cushion = spawn_alone(fixture, "pincushion", POSE_STAND, AIM_HIGH);
    int bristling = reach_ahead_at(fixture, cushion, 0);
    // Its attack ends, and it stands where it is until the pins are back.
    actor_set_pose(tableau, cushion, POSE_ATTACK);
    for (Body body = cushion->body; cushion->pose == POSE_ATTACK; cushion->body = body) {
        actor_step(&fixture->frame.rules, tableau, cushion, (Intent){0});
        tableau->tick++;
    }
    actor_set_pose(tableau, cushion, POSE_STAND);
    while (!PINCUSHION_BEHAVIOUR.pricks(tableau, cushion))
        tableau->tick++;
    int32_t harmless_ticks = actor_pose_ticks(tableau, cushion);
    assert_true(reach_ahead_at(fixture, cushion, 0) < bristling * 80 / 100);
    assert_true(reach_ahead_at(fixture, cushion, harmless_ticks - HALF_SECOND) > bristling * 90 / 100);
}

static void only_the_puppet_that_she_struck_reacts(void **state)
{
    const struct {
        const char *name, *animation;
        EventKind event;
    } cases[] = {{"tea-tray", "parry", EVENT_PARRIED}, {"concertina", "bounce", EVENT_BOUNCE}};
    AnimationFixture *fixture = *state;
    Frame *frame = &fixture->frame;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Actor *other = spawn_alone(fixture, cases[i].name, POSE_STAND, AIM_HIGH);
        Actor *struck =
            actor_spawn(&frame->rules, &frame->tableau, other->type, (Point){PX(MIDDLE + 100), PX(FLOOR)}, 1);
        frame->events[frame->event_count++] =
            (Event){cases[i].event, struck->type, .x = MIDDLE + 90, .y = FLOOR - 90};
        Reaction reactions[ACTOR_CAP] = {0};
        reactions_update(reactions, frame);
        Reaction own = reactions[struck - frame->tableau.actors];
        assert_string_equal(playing(choose(fixture, struck, own), LAYER_ACTION), cases[i].animation);
        assert_null(reactions[other - frame->tableau.actors].animation);
        frame->tableau.tick += TICKS_PER_SECOND;
        assert_string_equal(playing(choose(fixture, struck, own), LAYER_ACTION), "");
    }
}

static void a_tray_is_seen_to_turn_and_a_kite_to_lie_down(void **state)
{
    AnimationFixture *fixture = *state;
    Actor *tray = spawn_alone(fixture, "tea-tray", POSE_STAND, AIM_HIGH);
    tray->body.speed.x = PX(-1);
    assert_string_equal(playing(choose(fixture, tray, (Reaction){0}), LAYER_BODY), "backing");
    Actor *kite = spawn_alone(fixture, "kite", POSE_HURT, AIM_HIGH);
    assert_string_equal(playing(choose(fixture, kite, (Reaction){0}), LAYER_BODY), "downed");
    kite->body.footing = FOOTING_AIR;
    assert_string_equal(playing(choose(fixture, kite, (Reaction){0}), LAYER_BODY), "hurt");
}

static void the_metronome_shows_which_missile_it_is_sending(void **state)
{
    AnimationFixture *fixture = *state;
    Frame *frame = &fixture->frame;
    for (int second = 0; second < 2; second++) {
        Actor *boss = spawn_alone(fixture, "metronome", POSE_STAND, AIM_HIGH);
        boss->thing = 1;
        const ActorType *type = actor_type(&frame->rules, boss);
        Actor *sent = actor_send(&frame->rules, &frame->tableau, boss,
                                 second ? type->second_sends : type->sends, boss->body.at);
        actor_warn(&frame->rules, &frame->tableau, sent, second ? AIM_HIGH : AIM_LOW);
        assert_string_equal(playing(choose(fixture, boss, (Reaction){0}), LAYER_STRAIN),
                            second ? "send-second" : "send-low");
        sent->pose = POSE_ATTACK;
        assert_string_equal(playing(choose(fixture, boss, (Reaction){0}), LAYER_STRAIN), "");
    }
}

static void tansy_wears_the_ribbon_for_as_long_as_she_is_tangled(void **state)
{
    AnimationFixture *fixture = *state;
    Error error = {0};
    Rig *rig = rig_load(fixture->canvas, "tansy", 1, &error);
    Tableau *tableau = &fixture->frame.tableau;
    for (int32_t mix = 0; mix < 8; mix++) {
        bool tangled = mix & 1;
        tableau->tansy =
            (Tansy){.body = {.speed = {PX(2), 0}, .footing = mix & 2 ? FOOTING_AIR : FOOTING_SOLID},
                    .ducking = mix >> 2,
                    .tangled_until = tableau->tick + tangled};
        AnimationInput input = animation_choose_for_tansy(rig, &fixture->frame, LONG_AGO);
        assert_non_null(input.layers[LAYER_BODY].animation);
        assert_string_equal(playing(input, LAYER_CONDITION), tangled ? "tangled" : "");
    }
    rig_destroy(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bodys_two_warnings_differ_in_silhouette),
        cmocka_unit_test(a_held_warning_strains_and_keeps_moving),
        cmocka_unit_test(a_body_that_moves_while_it_warns_moves_its_feet),
        cmocka_unit_test(a_puppet_fills_its_hit_box_throughout_its_moves),
        cmocka_unit_test(pins_are_seen_half_a_second_before_they_hurt),
        cmocka_unit_test(only_the_puppet_that_she_struck_reacts),
        cmocka_unit_test(a_tray_is_seen_to_turn_and_a_kite_to_lie_down),
        cmocka_unit_test(the_metronome_shows_which_missile_it_is_sending),
        cmocka_unit_test(tansy_wears_the_ribbon_for_as_long_as_she_is_tangled),
    };
    return cmocka_run_group_tests(tests, fixture_open, fixture_close);
}

#include "canvas_fixture.h"

#include "content/content.h"
#include "draw/actors/actor_renderer.h"
#include "draw/actors/animation_choice.h"
#include "draw/actors/attack_paths.h"
#include "sim/actor.h"
#include "sim/behaviour.h"
#include "sim/tansy.h"

enum { FLOOR = 500, MIDDLE = 640, START_TICK = 1000 };

typedef struct {
    Content *content;
    Canvas *canvas;
    ActorRenderer *renderer;
    Frame frame;
} ActorFixture;

static int fixture_open(void **state)
{
    Error error = {0};
    ActorFixture *fixture = *state = calloc(1, sizeof *fixture);
    assert_non_null(fixture);
    fixture->content = content_load(&error);
    fixture->canvas = test_canvas_create(1280, 720);
    fixture->renderer = actor_renderer_create(fixture->canvas, &error);
    assert_string_equal(error.text, "");
    fixture->frame.rules = playlist_rules(&fixture->content->playlist, 0);
    assert_true(actor_renderer_preload(fixture->renderer, &fixture->frame.rules, &error));
    return 0;
}

static int fixture_close(void **state)
{
    ActorFixture *fixture = *state;
    actor_renderer_destroy(fixture->renderer);
    canvas_destroy(fixture->canvas);
    content_destroy(fixture->content);
    free(fixture);
    return 0;
}

// An empty stage, with Tansy out of view.
static Tableau *clear_stage(ActorFixture *fixture)
{
    Frame *frame = &fixture->frame;
    frame->role = ROLE_AUDIENCE;
    frame->fraction = 1;
    frame->tableau = (Tableau){.match.phase = PHASE_PLAY, .tick = START_TICK, .cut = frame->tableau.cut + 1};
    frame->tableau.tansy = (Tansy){.body = {.at = {PX(-900), PX(FLOOR)}, .footing = FOOTING_SOLID},
                                   .facing = 1,
                                   .card = frame->rules.tuning->tansy.card};
    return &frame->tableau;
}

static Actor *spawn_alone(ActorFixture *fixture, const char *name, Pose pose, Aim aim)
{
    Tableau *tableau = clear_stage(fixture);
    const Rules *rules = &fixture->frame.rules;
    Actor *actor =
        actor_spawn(rules, tableau, cast_find(rules->cast, name), (Point){PX(MIDDLE), PX(FLOOR)}, 1);
    actor->body.footing = FOOTING_SOLID;
    actor->aim = (int32_t)aim;
    actor_set_pose(tableau, actor, pose);
    return actor;
}

static void advance_to(ActorFixture *fixture, float ticks_on)
{
    fixture->frame.tableau.tick = START_TICK + (int32_t)ceilf(ticks_on);
    fixture->frame.fraction = 1 - (ceilf(ticks_on) - ticks_on);
    actor_renderer_advance(fixture->renderer, &fixture->frame);
    fixture->frame.event_count = 0;
}

static Canvas *draw(ActorFixture *fixture, bool with_foreground)
{
    canvas_begin(fixture->canvas);
    actor_renderer_draw_bodies(fixture->renderer, &fixture->frame);
    if (with_foreground)
        actor_renderer_draw_foreground(fixture->renderer, &fixture->frame);
    return fixture->canvas;
}

static Canvas *draw_at(ActorFixture *fixture, float ticks_on)
{
    advance_to(fixture, ticks_on);
    return draw(fixture, false);
}

static void every_actor_type_has_an_animation_for_each_of_its_poses(void **state)
{
    ActorFixture *fixture = *state;
    const Cast *cast = &fixture->content->cast;
    for (int32_t index = 0; index < cast->count; index++) {
        const ActorType *type = &cast->types[index];
        bool attacks = type->playable;
        // Scenery that only turns her blows aside has card too, but is never hurt.
        bool puppet = type->card > 0 && (attacks || behaviour_of(type)->weak_side != WEAK_NOWHERE);
        bool lingers = type->behaviour == BEHAVIOUR_LINGERING;
        const bool takes[POSE_GONE] = {[POSE_ENTER] = puppet || lingers,
                                       [POSE_WARN] = attacks || (type->warn_ticks > 0 && !lingers),
                                       [POSE_ATTACK] = attacks,
                                       [POSE_RECOVER] = attacks || lingers,
                                       [POSE_HURT] = puppet,
                                       [POSE_FOLDED] = puppet,
                                       [POSE_IN_PIT] = puppet};
        Error error = {0};
        Rig *rig = rig_load(fixture->canvas, cast->names[index], 1, &error);
        assert_string_equal(error.text, "");
        for (int32_t pose = 0; pose < POSE_GONE; pose++)
            for (int32_t aim = 0; takes[pose] && aim < AIM_COUNT; aim++)
                if (!animation_find_aimed(rig, animation_name_for_pose(pose), aim))
                    fail_msg("%s has no \"%s\"", cast->names[index], animation_name_for_pose(pose));
        // A boss that ends the stage may make an exit of its own, or stay there.
        assert_true(!puppet || behaviour_of(type)->ends_stage || rig_has_animation(rig, "hook-off"));
        assert_true(!attacks || rig_has_animation(rig, "walk"));
        rig_destroy(rig);
    }
}

static void tansy_has_an_animation_for_all_that_she_does(void **state)
{
    ActorFixture *fixture = *state;
    Error error = {0};
    Rig *rig = rig_load(fixture->canvas, "tansy", 1, &error);
    for (int32_t mix = 0; mix < 64 * SWING_COUNT * TANSY_STATE_COUNT; mix++) {
        Tansy *tansy = &clear_stage(fixture)->tansy;
        tansy->ducking = mix & 1;
        tansy->gliding = mix >> 1 & 1;
        tansy->body.footing = mix >> 2 & 1;
        tansy->body.speed = (Point){PX(mix >> 3 & 1), PX(mix & 16)};
        tansy->stagger_until = (mix >> 5 & 1) * 2 * START_TICK;
        tansy->swing = mix / 64 % SWING_COUNT;
        tansy->swing_since = START_TICK;
        tansy->state = mix / 64 / SWING_COUNT;
        AnimationInput input = animation_choose_for_tansy(rig, &fixture->frame, LONG_AGO);
        assert_non_null(input.layers[LAYER_BODY].animation);
        if (tansy->swing != SWING_NONE && tansy->state == TANSY_ON_STAGE && tansy->stagger_until == 0)
            assert_non_null(input.layers[LAYER_ACTION].animation);
    }
    rig_destroy(rig);
}

static void nothing_hurts_from_where_it_is_not_drawn(void **state)
{
    enum { SLACK = 16 };
    ActorFixture *fixture = *state;
    const Cast *cast = &fixture->content->cast;
    for (int32_t type = 0; type < cast->count; type++) {
        for (int32_t mix = 0; mix < POSE_FOLDED * AIM_COUNT; mix++) {
            int32_t pose = mix / AIM_COUNT;
            if (!actor_pose_touches(&cast->types[type], pose) || cast->types[type].touch_damage == 0 ||
                (pose != POSE_STAND && !cast->types[type].playable))
                continue;
            Actor *actor = spawn_alone(fixture, cast->names[type], (Pose)pose, (Aim)(mix % AIM_COUNT));
            Box box = actor_box(&fixture->frame.rules, actor);
            advance_to(fixture, 12);
            SDL_Rect drawn = canvas_painted(draw(fixture, type == cast->dart));
            if (PX(drawn.x - SLACK) > box.left || PX(drawn.x + drawn.w + SLACK) < box.right ||
                PX(drawn.y - SLACK) > box.top || PX(drawn.y + drawn.h + SLACK) < box.bottom)
                fail_msg("%s in pose %d is drawn %d by %d at %d, %d", cast->names[type], mix, drawn.w,
                         drawn.h, drawn.x, drawn.y);
        }
    }
}

static void a_pin_points_along_its_flight_and_a_bow_does_not(void **state)
{
    ActorFixture *fixture = *state;
    Actor *pin = spawn_alone(fixture, "pin", POSE_ATTACK, AIM_HIGH);
    pin->body.speed = (Point){0, PX(-9)};
    SDL_Rect drawn = canvas_painted(draw_at(fixture, 0));
    assert_true(drawn.h > 2 * drawn.w);
    assert_between(drawn.x + drawn.w / 2, MIDDLE - 3, MIDDLE + 3);
    spawn_alone(fixture, "bow", POSE_STAND, AIM_HIGH)->body.speed = (Point){0, PX(5)};
    drawn = canvas_painted(draw_at(fixture, 0));
    assert_true(drawn.w > drawn.h);
}

// Of its middle, above the Corker's feet. There is no floor here, so the Corker is given no time to fall.
static int cork_height(ActorFixture *fixture, Aim aim)
{
    static AttackPaths forecast;
    Actor *corker = spawn_alone(fixture, "corker", POSE_WARN, aim);
    advance_to(fixture, (float)actor_type(&fixture->frame.rules, corker)->warn_ticks - 1);
    attack_paths_trace(&forecast, &fixture->frame);
    const AttackPath *path = &forecast.paths[forecast.count - 1];
    assert_int_equal(path->type, cast_find(fixture->frame.rules.cast, "cork"));
    return FLOOR - (int)path->points[0].y;
}

static void a_ducking_tansy_is_drawn_below_a_high_cork(void **state)
{
    ActorFixture *fixture = *state;
    int height = cork_height(fixture, AIM_HIGH);
    Actor *cork = spawn_alone(fixture, "cork", POSE_ATTACK, AIM_HIGH);
    cork->body.at.y += actor_type(&fixture->frame.rules, cork)->height / 2 - PX(height);
    SDL_Rect flying = canvas_painted(draw_at(fixture, 0));
    Tansy *tansy = &clear_stage(fixture)->tansy;
    tansy->body.at.x = PX(MIDDLE);
    tansy->ducking = true;
    assert_true(canvas_painted(draw_at(fixture, 0)).y >= flying.y + flying.h - 2);
}

static void her_head_goes_down_with_her_when_she_ducks(void **state)
{
    ActorFixture *fixture = *state;
    Tansy *tansy = &clear_stage(fixture)->tansy;
    tansy->body.at.x = PX(MIDDLE);
    advance_to(fixture, 0);
    tansy->ducking = true;
    int at_once = canvas_painted(draw_at(fixture, 1)).y;
    assert_between(at_once - canvas_painted(draw_at(fixture, 20)).y, -8, 8);
}

static void the_parasol_is_drawn_as_far_as_it_strikes(void **state)
{
    ActorFixture *fixture = *state;
    for (int32_t mix = 0; mix < 4; mix++) {
        Tableau *tableau = clear_stage(fixture);
        tableau->run.tricks = (mix & 1) << TRICK_WIDE_REACH;
        tableau->tansy.ducking = mix >> 1;
        tableau->tansy.body.at.x = PX(MIDDLE);
        tableau->tansy.swing = SWING_AHEAD;
        tableau->tansy.swing_since = START_TICK;
        SDL_Rect drawn = canvas_painted(draw_at(fixture, 4));
        Box blow;
        assert_true(tansy_blow_box(&fixture->frame.rules, tableau, &blow));
        assert_in_range(drawn.x + drawn.w, fixed_to_pixels(blow.right) - 4, fixed_to_pixels(blow.right) + 12);
    }
}

static void a_warning_points_along_the_line_of_its_cork(void **state)
{
    ActorFixture *fixture = *state;
    for (Aim aim = AIM_HIGH; aim <= AIM_LOW; aim++) {
        int height = FLOOR - cork_height(fixture, aim);
        canvas_begin(fixture->canvas);
        canvas_clip(fixture->canvas, (Rect){MIDDLE + 120, 0, 400, CANVAS_HEIGHT});
        actor_renderer_draw_bodies(fixture->renderer, &fixture->frame);
        SDL_Rect lane = canvas_painted(fixture->canvas);

        assert_in_range(lane.y + lane.h / 2, height - 2, height + 2);
    }
}

static void each_blow_of_the_parasol_shows_on_the_puppet(void **state)
{
    ActorFixture *fixture = *state;
    int32_t blow = fixture->content->tuning.parasol.damage;
    for (int32_t lost = 0; lost <= blow; lost += blow) {
        spawn_alone(fixture, "hobbyhorse", POSE_STAND, AIM_HIGH)->card -= lost;
        SDL_Surface *before = canvas_capture(draw_at(fixture, 0));
        spawn_alone(fixture, "hobbyhorse", POSE_STAND, AIM_HIGH)->card -= lost + blow;
        assert_true(pictures_differ(before, canvas_capture(draw_at(fixture, 0))) > 40);
    }
}

static void a_struck_puppet_is_drawn_still_for_a_moment_and_then_catches_up(void **state)
{
    enum { KNOCKED = 100 };
    ActorFixture *fixture = *state;
    Actor *horse = spawn_alone(fixture, "hobbyhorse", POSE_HURT, AIM_HIGH);
    int before = canvas_painted(draw_at(fixture, 0)).x;
    fixture->frame.events[fixture->frame.event_count++] =
        (Event){EVENT_STRUCK, horse->type, .x = MIDDLE, .y = FLOOR};
    advance_to(fixture, 1);
    horse->body.at.x += PX(KNOCKED);
    assert_between(canvas_painted(draw_at(fixture, HIT_STOP_TICKS)).x - before, -5, 5);
    assert_true(canvas_painted(draw_at(fixture, 3 * HIT_STOP_TICKS)).x - before > KNOCKED / 2);
}

// She sets off, turns, and a puppet folds; the picture is taken a third of a second on.
static SDL_Surface *picture_at_rate(ActorFixture *fixture, int frames_a_second)
{
    Tansy *tansy = &clear_stage(fixture)->tansy;
    tansy->body.at.x = PX(MIDDLE);
    fixture->frame.events[fixture->frame.event_count++] = (Event){EVENT_FOLDED, 0, 50, START_TICK, 400, 400};
    advance_to(fixture, 0);
    tansy->body.speed.x = PX(-5);
    tansy->facing = -1;
    int frames = frames_a_second / 3;
    for (int frame = 1; frame <= frames; frame++)
        advance_to(fixture, 20.0F * (float)frame / (float)frames);
    return canvas_capture(draw(fixture, true));
}

static void motion_is_the_same_at_any_frame_rate(void **state)
{
    const int rates[] = {30, 144, 900};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        SDL_Surface *at_sixty = picture_at_rate(*state, 60);
        assert_in_range(pictures_differ(at_sixty, picture_at_rate(*state, rates[i])), 0, 5);
    }
    SDL_Surface *moving = picture_at_rate(*state, 60);
    assert_true(pictures_differ(moving, canvas_capture(draw_at(*state, 24))) > 500);
}

// The height of all the words that these events leave in the air, a few ticks apart.
static int height_of_text(ActorFixture *fixture, Role role, EventKind kind, int count)
{
    clear_stage(fixture);
    fixture->frame.role = role;
    for (int i = 0; i < count; i++) {
        fixture->frame.events[fixture->frame.event_count++] =
            (Event){kind, .value = 20, .x = MIDDLE, .y = FLOOR};
        advance_to(fixture, 6 * (float)i);
    }
    advance_to(fixture, 6 * (float)count + 10);
    return canvas_painted(draw(fixture, true)).h;
}

static void floating_texts_keep_apart_and_a_refusal_replaces_the_last(void **state)
{
    assert_true(height_of_text(*state, ROLE_UNDERSTUDY, EVENT_JEER, 3) >=
                height_of_text(*state, ROLE_UNDERSTUDY, EVENT_JEER, 1) + 2 * 30);
    assert_int_equal(height_of_text(*state, ROLE_UNDERSTUDY, EVENT_CUE_REFUSED, 5),
                     height_of_text(*state, ROLE_UNDERSTUDY, EVENT_CUE_REFUSED, 1));
}

static void tansy_is_not_shown_the_gloves_refusals(void **state)
{
    assert_true(height_of_text(*state, ROLE_UNDERSTUDY, EVENT_CUE_REFUSED, 1) > 0);
    assert_true(height_of_text(*state, ROLE_HERO, EVENT_CUE_REFUSED, 1) <= 0);
}

static void floating_text_at_the_edge_stays_clear_of_the_curtains(void **state)
{
    ActorFixture *fixture = *state;
    const int32_t edges[] = {5, CANVAS_WIDTH - 5};
    for (int at = 0; at < COUNT_OF(edges); at++) {
        clear_stage(fixture);
        fixture->frame.role = ROLE_UNDERSTUDY;
        fixture->frame.events[fixture->frame.event_count++] =
            (Event){EVENT_CUE_REFUSED, .x = edges[at], .y = FLOOR};
        advance_to(fixture, 0);
        advance_to(fixture, 30);
        SDL_Rect drawn = canvas_painted(draw(fixture, true));
        assert_between(drawn.x, 70, CANVAS_WIDTH);
        assert_between(drawn.x + drawn.w, drawn.x + 1, CANVAS_WIDTH - 70);
    }
}

static void the_wire_stays_on_a_played_body(void **state)
{
    ActorFixture *fixture = *state;
    Actor *body = spawn_alone(fixture, "clacker", POSE_STAND, AIM_HIGH);
    fixture->frame.tableau.glove = (Glove){.present = true, .at = {PX(100), PX(200)}, .body_id = body->id};
    advance_to(fixture, 0);
    canvas_begin(fixture->canvas);
    actor_renderer_draw_foreground(fixture->renderer, &fixture->frame);
    SDL_Rect drawn = canvas_painted(fixture->canvas);
    assert_int_equal(drawn.y, 0);
    assert_in_range(drawn.y + drawn.h, FLOOR - 76, FLOOR);
    assert_in_range(drawn.x + drawn.w / 2, MIDDLE - 20, MIDDLE + 20);
}

static void tansy_shows_through_the_glove(void **state)
{
    ActorFixture *fixture = *state;
    Tableau *tableau = clear_stage(fixture);
    tableau->glove = (Glove){.present = true, .at = {PX(MIDDLE), PX(FLOOR - 44)}};
    advance_to(fixture, 0);
    SDL_Surface *alone = canvas_capture(draw(fixture, true));
    tableau->tansy.body.at.x = PX(MIDDLE);
    advance_to(fixture, 0);
    canvas_begin(fixture->canvas);
    actor_renderer_draw_foreground(fixture->renderer, &fixture->frame);
    assert_true(pictures_differ(alone, canvas_capture(fixture->canvas)) > 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_actor_type_has_an_animation_for_each_of_its_poses),
        cmocka_unit_test(tansy_has_an_animation_for_all_that_she_does),
        cmocka_unit_test(nothing_hurts_from_where_it_is_not_drawn),
        cmocka_unit_test(a_pin_points_along_its_flight_and_a_bow_does_not),
        cmocka_unit_test(a_ducking_tansy_is_drawn_below_a_high_cork),
        cmocka_unit_test(her_head_goes_down_with_her_when_she_ducks),
        cmocka_unit_test(the_parasol_is_drawn_as_far_as_it_strikes),
        cmocka_unit_test(a_warning_points_along_the_line_of_its_cork),
        cmocka_unit_test(each_blow_of_the_parasol_shows_on_the_puppet),
        cmocka_unit_test(a_struck_puppet_is_drawn_still_for_a_moment_and_then_catches_up),
        cmocka_unit_test(motion_is_the_same_at_any_frame_rate),
        cmocka_unit_test(floating_texts_keep_apart_and_a_refusal_replaces_the_last),
        cmocka_unit_test(floating_text_at_the_edge_stays_clear_of_the_curtains),
        cmocka_unit_test(tansy_is_not_shown_the_gloves_refusals),
        cmocka_unit_test(the_wire_stays_on_a_played_body),
        cmocka_unit_test(tansy_shows_through_the_glove),
    };
    return cmocka_run_group_tests(tests, fixture_open, fixture_close);
}

#include "support/scene.h"

#include "sim/actor.h"

static void swing(Scene *scene)
{
    scene_hold(scene, BUTTON_ATTACK, 1);
    scene_wait(scene, scene->tuning->parasol.swing_ticks);
}

static void one_swing_folds_a_clacker_in_reach_and_none_beyond(void **state)
{
    Scene *scene = scene_from(state, "..T.K...K", "###");
    swing(scene);
    swing(scene);
    assert_int_equal(scene_count(scene, EVENT_FOLDED), 1);
    assert_int_equal(scene_run(scene)->applause, 50);
}

static void a_swing_strikes_once_and_knocks_a_corker_back(void **state)
{
    Scene *scene = scene_from(state, "..T.C", "###");
    Fixed before = scene_actor(scene, "corker")->body.at.x;
    swing(scene);
    assert_int_equal(scene_actor(scene, "corker")->card, 3);
    assert_true(scene_actor(scene, "corker")->body.at.x > before + 2 * TILE);
}

static void a_swing_does_not_stop_a_cork(void **state)
{
    Scene *scene = scene_from(state, "..T.......C", "###");
    scene_hold_until(scene, 0, EVENT_ATTACK);
    while (scene_actor(scene, "cork")->body.at.x > 5 * TILE)
        scene_wait(scene, 1);
    swing(scene);
    assert_int_equal(scene_tansy(scene)->card, scene->tuning->tansy.card - 2);
}

static void a_plunge_bounces_her_off_what_it_hits(void **state)
{
    Scene *scene = scene_from(state, "..T.....K", "###");
    scene_put_tansy(scene, scene_actor(scene, "clacker")->body.at.x, FLOOR_Y - 6 * TILE);
    scene_hold_until(scene, BUTTON_DUCK | BUTTON_ATTACK, EVENT_BOUNCE);
    assert_int_equal(scene_tansy(scene)->body.speed.y, -scene->tuning->parasol.bounce_speed);
    assert_int_equal(scene_count(scene, EVENT_FOLDED), 1);
    assert_int_equal(scene_count(scene, EVENT_HURT), 0);
    assert_int_equal(scene_tableau(scene)->multiplier, 2);
}

static void the_sling_has_one_button_in_the_air_and_reaches_far(void **state)
{
    Scene *scene = scene_from(state, "..T...........K", "###");
    assert_int_equal(scene_run(scene)->buttons, 12);
    scene_hold(scene, BUTTON_SLING, 1);
    for (int press = 0; press < 10; press++) {
        scene_hold(scene, BUTTON_ATTACK, 1);
        scene_wait(scene, 1);
    }
    scene_wait(scene, seconds(1));
    assert_int_equal(scene_run(scene)->buttons, 11);
    assert_int_equal(scene_actor(scene, "clacker")->card, 2);
}

static void an_empty_sling_only_twangs(void **state)
{
    Scene *scene = scene_from(state, "..T", "###");
    scene_run(scene)->buttons = 0;
    scene_hold(scene, BUTTON_SLING | BUTTON_ATTACK, 5);
    assert_int_equal(scene_count(scene, EVENT_SLING_EMPTY), 1);
    assert_int_equal(scene_tansy(scene)->shot.until, 0);
}

static void a_hit_knocks_her_back_and_gives_a_second_of_grace(void **state)
{
    Scene *scene = scene_from(state, "..T...K", "###");
    scene_hold_until(scene, BUTTON_RIGHT, EVENT_HURT);
    assert_int_equal(scene_tansy(scene)->card, 11);
    assert_true(scene_tansy(scene)->body.speed.x < 0);
    int32_t ticks = 0;
    for (; scene_count(scene, EVENT_HURT) == 1; ticks++) {
        scene_tansy(scene)->body.at = scene_actor(scene, "clacker")->body.at;
        scene_wait(scene, 1);
    }
    assert_int_equal(ticks, seconds(1));
}

static Scene *under_fire(void **state, Aim aim)
{
    Scene *scene = scene_from(state, "..T.......C", "###");
    scene_cue_cork(scene, (int32_t)aim);
    return scene;
}

static void a_high_cork_passes_over_a_ducking_tansy(void **state)
{
    Scene *scene = under_fire(state, AIM_HIGH);
    scene_hold(scene, BUTTON_DUCK, seconds(2));
    assert_int_equal(scene_count(scene, EVENT_CORK_DUCKED), 1);
    assert_int_equal(scene_count(scene, EVENT_HURT), 0);
}

static void a_low_cork_hits_a_ducking_tansy_and_passes_under_a_jumping_one(void **state)
{
    Scene *scene = under_fire(state, AIM_LOW);
    scene_hold(scene, BUTTON_DUCK, seconds(2));
    assert_int_equal(scene_tansy(scene)->card, 10);

    scene = under_fire(state, AIM_LOW);
    scene_hold_until(scene, 0, EVENT_ATTACK);
    scene_hold(scene, BUTTON_JUMP, seconds(1.2));
    assert_int_equal(scene_count(scene, EVENT_CORK_JUMPED), 1);
    assert_int_equal(scene_count(scene, EVENT_HURT), 0);
}

// She ducks only `late` ticks after the cork has really reached her.
static int32_t hits_when_ducking_late(void **state, int32_t late, uint8_t lag_ticks)
{
    Scene *scene = under_fire(state, AIM_HIGH);
    int32_t arrival = scene_hold_until(scene, 0, EVENT_HURT);
    scene = under_fire(state, AIM_HIGH);
    scene->input.intents[0].lag_ticks = lag_ticks;
    scene_wait(scene, arrival + late - 1);
    scene_hold(scene, BUTTON_DUCK, seconds(0.8));
    return scene_count(scene, EVENT_HURT);
}

static void a_duck_counts_if_it_was_in_time_on_her_screen(void **state)
{
    assert_int_equal(hits_when_ducking_late(state, 10, 1), 1);
    assert_int_equal(hits_when_ducking_late(state, 10, 12), 0);
}

static void time_is_rewound_only_so_far(void **state)
{
    int32_t limit = scene_of_show(state)->tuning->stage.rewind_ticks;
    assert_int_equal(hits_when_ducking_late(state, limit - 1, 255), 0);
    assert_int_equal(hits_when_ducking_late(state, limit, 255), 1);
}

static int32_t folds_when_it_has_just_left_reach(void **state, uint8_t lag_ticks)
{
    Scene *scene = scene_from(state, "..T.K", "###");
    scene_wait(scene, seconds(1));
    scene_actor(scene, "clacker")->body.at.x += 5 * TILE;
    scene_wait(scene, 4);
    scene->input.intents[0].lag_ticks = lag_ticks;
    swing(scene);
    return scene_count(scene, EVENT_FOLDED);
}

static void a_blow_lands_where_she_saw_the_foe(void **state)
{
    assert_int_equal(folds_when_it_has_just_left_reach(state, 1), 0);
    assert_int_equal(folds_when_it_has_just_left_reach(state, 12), 1);
}

static void a_foe_that_she_has_folded_cannot_hurt_her_from_the_past(void **state)
{
    Scene *scene = scene_from(state, "..T......K", "###");
    scene->input.intents[0].lag_ticks = 18;
    while (scene_tansy(scene)->body.at.x < 8 * TILE)
        scene_hold(scene, BUTTON_RIGHT, 1);
    scene_hold(scene, BUTTON_RIGHT | BUTTON_ATTACK, seconds(1));
    assert_int_equal(scene_count(scene, EVENT_FOLDED), 1);
    assert_int_equal(scene_count(scene, EVENT_HURT), 0);
}

static void her_prediction_of_a_bounce_is_what_the_server_makes(void **state)
{
    Scene *scene = scene_from(state, "..T.....K", "###");
    scene_put_tansy(scene, scene_actor(scene, "clacker")->body.at.x, FLOOR_Y - 6 * TILE);
    scene_wait(scene, 1);
    Tableau foreseen = *scene_tableau(scene);
    Glimpse seen;
    glimpse_take(&scene->rules, &foreseen, &seen);
    for (int32_t tick = 0; tick < seconds(1); tick++) {
        Intent intent = {.held = BUTTON_DUCK | BUTTON_ATTACK,
                         .pressed = tick ? 0 : BUTTON_DUCK | BUTTON_ATTACK};
        stage_foresee_tansy(&scene->rules, &foreseen, intent, &seen);
        scene_hold(scene, intent.held, 1);
        assert_memory_equal(&foreseen.tansy, scene_tansy(scene), sizeof(Tansy));
    }
    assert_int_equal(scene_count(scene, EVENT_BOUNCE), 1);
}

static void a_foe_that_she_has_staggered_cannot_hurt_her_from_the_past(void **state)
{
    Scene *scene = scene_from(state, "..T", "###");
    scene_add(scene, "corker", 9, 13, 1, 1, "{'facing':'right'}");
    scene->input.intents[0].lag_ticks = 18;
    while (scene_tansy(scene)->body.at.x < 8 * TILE)
        scene_hold(scene, BUTTON_RIGHT, 1);
    scene_hold(scene, BUTTON_RIGHT | BUTTON_ATTACK, 18);
    assert_int_equal(scene_count(scene, EVENT_STRUCK), 1);
    assert_int_equal(scene_count(scene, EVENT_HURT), 0);
}

static void a_cork_that_has_since_met_a_wall_still_hits_where_she_saw_it(void **state)
{
    Scene *scene = scene_from(state, ".#.", ".#.", ".#T.......C", "###");
    scene_cue_cork(scene, AIM_HIGH);
    scene->input.intents[0].lag_ticks = 18;
    scene_hold_until(scene, 0, EVENT_MISSILE_STOPPED);
    assert_int_equal(scene_count(scene, EVENT_HURT), 0);
    scene_wait(scene, 18);
    assert_int_equal(scene_count(scene, EVENT_HURT), 1);
}

static void she_cannot_swing_while_she_reels_from_a_hit(void **state)
{
    Scene *scene = scene_from(state, "..T...K", "###");
    scene_hold_until(scene, BUTTON_RIGHT, EVENT_HURT);
    scene_hold(scene, BUTTON_ATTACK, scene->tuning->tansy.stagger_ticks - 1);
    assert_int_equal(scene_count(scene, EVENT_SWING), 0);
}

static void a_cork_that_goes_through_her_in_her_grace_was_not_dodged(void **state)
{
    Scene *scene = under_fire(state, AIM_HIGH);
    scene_tansy(scene)->grace_until = seconds(10);
    scene_hold_until(scene, 0, EVENT_ATTACK);
    while (scene_actor(scene, "cork")->body.at.x > scene_tansy(scene)->body.at.x + PX(10))
        scene_wait(scene, 1);
    scene_hold(scene, BUTTON_DUCK, seconds(0.5));
    assert_int_equal(scene_count(scene, EVENT_CORK_DUCKED), 0);
}

static void her_parasol_creases_a_galloping_hobbyhorse_but_does_not_stop_it(void **state)
{
    Scene *scene = scene_from(state, "....T.......H", "###");
    scene_hold_until(scene, 0, EVENT_ATTACK);
    const Actor *horse = scene_actor(scene, "hobbyhorse");
    while (horse->body.at.x > 8 * TILE)
        scene_wait(scene, 1);
    scene_hold_until(scene, BUTTON_ATTACK, EVENT_STRUCK);
    assert_int_equal(horse->card, 6);
    assert_int_equal(horse->pose, POSE_ATTACK);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(one_swing_folds_a_clacker_in_reach_and_none_beyond),
        SCENARIO(a_swing_strikes_once_and_knocks_a_corker_back),
        SCENARIO(a_swing_does_not_stop_a_cork),
        SCENARIO(a_plunge_bounces_her_off_what_it_hits),
        SCENARIO(the_sling_has_one_button_in_the_air_and_reaches_far),
        SCENARIO(an_empty_sling_only_twangs),
        SCENARIO(a_hit_knocks_her_back_and_gives_a_second_of_grace),
        SCENARIO(a_high_cork_passes_over_a_ducking_tansy),
        SCENARIO(a_low_cork_hits_a_ducking_tansy_and_passes_under_a_jumping_one),
        SCENARIO(a_duck_counts_if_it_was_in_time_on_her_screen),
        SCENARIO(time_is_rewound_only_so_far),
        SCENARIO(a_blow_lands_where_she_saw_the_foe),
        SCENARIO(a_foe_that_she_has_folded_cannot_hurt_her_from_the_past),
        SCENARIO(her_prediction_of_a_bounce_is_what_the_server_makes),
        SCENARIO(a_foe_that_she_has_staggered_cannot_hurt_her_from_the_past),
        SCENARIO(a_cork_that_has_since_met_a_wall_still_hits_where_she_saw_it),
        SCENARIO(she_cannot_swing_while_she_reels_from_a_hit),
        SCENARIO(a_cork_that_goes_through_her_in_her_grace_was_not_dodged),
        SCENARIO(her_parasol_creases_a_galloping_hobbyhorse_but_does_not_stop_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "support/scene.h"

#include "sim/actor.h"

static Scene *finale(void **state)
{
    Scene *scene = scene_from(state, "##....T...............M.......##", "###");
    scene_tableau(scene)->invulnerable = true;
    return scene;
}

// From its back if `side` is -1, or its front.
static void swing_at_metronome(Scene *scene, int32_t side)
{
    const Actor *metronome = scene_actor(scene, "metronome");
    int32_t way = side * metronome->facing;
    scene_put_tansy(scene, metronome->body.at.x + way * PX(70), FLOOR_Y);
    scene_tansy(scene)->facing = -way;
    scene_wait(scene, 1);
    scene_hold(scene, BUTTON_ATTACK, 2);
    scene_wait(scene, scene->tuning->parasol.swing_ticks);
}

static void land_a_blow(Scene *scene)
{
    scene_hold_until(scene, 0, EVENT_RUN_DOWN);
    swing_at_metronome(scene, -1);
}

static void in_andante_it_rolls_after_her_and_parries_everything(void **state)
{
    Scene *scene = finale(state);
    scene_wait(scene, seconds(1));
    assert_true(scene_actor(scene, "metronome")->body.speed.x < 0);
    swing_at_metronome(scene, -1);
    scene_hold(scene, BUTTON_SLING | BUTTON_ATTACK, 5);
    assert_int_equal(scene_count(scene, EVENT_PARRIED), 2);
    assert_int_equal(scene_actor(scene, "metronome")->card, 15);
}

static int32_t hits_beside_it(void **state, Fixed height)
{
    Scene *scene = finale(state);
    scene_tableau(scene)->invulnerable = false;
    scene_put_tansy(scene, scene_actor(scene, "metronome")->body.at.x - PX(80), FLOOR_Y - height);
    scene_wait(scene, 2);
    return scene_count(scene, EVENT_HURT);
}

static void the_air_beside_its_narrow_top_does_not_hurt(void **state)
{
    assert_int_equal(hits_beside_it(state, 0), 1);
    assert_int_equal(hits_beside_it(state, PX(200)), 0);
}

static void it_counts_in_for_a_bar_and_is_untouchable_in_presto(void **state)
{
    Scene *scene = finale(state);
    const Beat *beat = &scene_tableau(scene)->beat;
    scene_hold_until(scene, 0, EVENT_WARNING);
    assert_int_equal(scene_hold_until(scene, 0, EVENT_ATTACK), BEATS_PER_BAR * beat->length_ticks);
    assert_int_equal(beat->count % BEATS_PER_BAR, 0);
    swing_at_metronome(scene, -1);
    assert_int_equal(scene_count(scene, EVENT_PARRIED) + scene_count(scene, EVENT_STRUCK), 0);
}

static void in_fermata_only_a_parasol_blow_on_its_back_lands(void **state)
{
    Scene *scene = finale(state);
    scene_hold_until(scene, 0, EVENT_RUN_DOWN);
    swing_at_metronome(scene, 1);
    scene_hold(scene, BUTTON_SLING, 1);
    swing_at_metronome(scene, -1);
    assert_int_equal(scene_count(scene, EVENT_STRUCK), 0);
    scene_hold(scene, BUTTON_PARASOL, 1);
    swing_at_metronome(scene, -1);
    swing_at_metronome(scene, -1);
    assert_int_equal(scene_actor(scene, "metronome")->card, 12);
    assert_int_equal(scene_tableau(scene)->beat.movement, MOVEMENT_ANDANTE);
}

static void a_fermata_runs_out_after_two_bars(void **state)
{
    Scene *scene = finale(state);
    const Beat *beat = &scene_tableau(scene)->beat;
    scene_hold_until(scene, 0, EVENT_RUN_DOWN);
    scene_wait(scene, 2 * BEATS_PER_BAR * beat->length_ticks - 1);
    assert_int_equal(beat->movement, MOVEMENT_FERMATA);
    scene_wait(scene, 1);
    assert_int_equal(beat->movement, MOVEMENT_ANDANTE);
}

static void each_blow_raises_the_tempo_and_the_third_brings_ripples_on_the_downbeat(void **state)
{
    Scene *scene = finale(state);
    const Beat *beat = &scene_tableau(scene)->beat;
    scene_wait(scene, 1);
    for (int blow = 1; blow <= 3; blow++) {
        int32_t length = beat->length_ticks;
        land_a_blow(scene);
        scene_wait(scene, length);
        assert_true(beat->length_ticks < length);
    }
    assert_int_equal(scene_count(scene, EVENT_ATTACK), 3);
    scene_hold_until(scene, 0, EVENT_ATTACK);
    assert_int_equal(scene->latest[EVENT_ATTACK].subject, cast_find(scene->rules.cast, "ripple"));
    assert_int_equal(beat->since, scene_tableau(scene)->tick);
    assert_int_equal(beat->count % BEATS_PER_BAR, 0);
}

static void the_fifth_blow_stops_the_beat_and_ends_the_show(void **state)
{
    Scene *scene = finale(state);
    for (int blow = 1; blow <= 5; blow++)
        land_a_blow(scene);
    assert_int_equal(scene_tableau(scene)->beat.movement, MOVEMENT_TACET);
    scene_wait_for_phase(scene, PHASE_ENDING);
    assert_int_equal(scene_tableau(scene)->bill.outcome, OUTCOME_WON);
    assert_int_equal(scene_run(scene)->applause, 2500);
}

static int32_t beats_before_presto(void **state, int buttons)
{
    Scene *scene = finale(state);
    scene_put_glove(scene, scene_actor(scene, "metronome")->body.at);
    scene_glove(scene, BUTTON_CONTEXT, 1);
    scene_glove(scene, buttons, 1);
    scene_hold_until(scene, 0, EVENT_ATTACK);
    int32_t beats = scene_tableau(scene)->beat.count;
    scene_hold_until(scene, 0, EVENT_RUN_DOWN);
    assert_int_equal(scene_count(scene, EVENT_STEPPED_OUT), 0);
    return beats;
}

static void its_player_chooses_the_bar_but_must_break_by_the_eighth_and_run_down(void **state)
{
    assert_int_equal(beats_before_presto(state, BUTTON_ATTACK), 2 * BEATS_PER_BAR);
    assert_int_equal(beats_before_presto(state, 0), 8 * BEATS_PER_BAR);
}

static void the_moon_sheds_moths_and_only_sandbags_hurt_it(void **state)
{
    Scene *scene = scene_from(state, "..T", "###");
    scene_add(scene, "moon", 14, 9, 6, 5, "{}");
    int32_t bag = scene_add(scene, "sandbag", 16, 3, 2, 2, "{}");
    scene_add(scene, "lever", 2, 12, 1, 2, "{'pulls':%d}", bag);
    scene_put_tansy(scene, 8 * TILE, FLOOR_Y);
    scene_hold_until(scene, BUTTON_SLING | BUTTON_ATTACK, EVENT_PARRIED);
    scene_hold_until(scene, 0, EVENT_ENTERED);
    assert_non_null(scene_find(scene, "moth"));
    assert_int_equal(scene_actor(scene, "moon")->card, 18);

    scene_put_tansy(scene, 2 * TILE, FLOOR_Y);
    for (int drop = 0; drop < 3; drop++) {
        scene_wait(scene, seconds(5));
        scene_hold_until(scene, BUTTON_CONTEXT, EVENT_SANDBAG_LANDED);
    }
    assert_null(scene_find(scene, "moon"));
    assert_int_equal(scene_run(scene)->applause, 1500);
    assert_int_equal(scene_run(scene)->jeers, 0);
}

static void a_bounce_that_it_parries_earns_nothing(void **state)
{
    Scene *scene = finale(state);
    scene_put_tansy(scene, scene_actor(scene, "metronome")->body.at.x, FLOOR_Y - 8 * TILE);
    scene_hold_until(scene, BUTTON_DUCK | BUTTON_ATTACK, EVENT_BOUNCE);
    assert_int_equal(scene_count(scene, EVENT_PARRIED), 1);
    assert_int_equal(scene_run(scene)->applause, 0);
}

static void in_andante_it_never_pins_her_to_a_wall(void **state)
{
    Scene *scene = scene_from(state, "##.", "##T.........M.................##", "###");
    scene_hold_until(scene, 0, EVENT_WARNING);
    assert_true(scene_actor(scene, "metronome")->body.at.x < 8 * TILE);
    assert_int_equal(scene_count(scene, EVENT_HURT), 0);
}

static void run_down_it_is_safe_to_touch(void **state)
{
    Scene *scene = finale(state);
    scene_hold_until(scene, 0, EVENT_RUN_DOWN);
    scene_wait(scene, 1);
    scene_tableau(scene)->invulnerable = false;
    scene_put_tansy(scene, scene_actor(scene, "metronome")->body.at.x, FLOOR_Y);
    scene_wait(scene, seconds(1));
    assert_int_equal(scene_count(scene, EVENT_HURT), 0);
}

static void the_moon_has_no_more_than_three_moths_out(void **state)
{
    Scene *scene = scene_from(state, "..T", "###");
    scene_add(scene, "moon", 14, 9, 6, 5, "{}");
    scene_wait(scene, 6 * scene_part(scene, "moon")->reload_ticks);
    assert_int_equal(scene_count(scene, EVENT_ENTERED), 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(in_andante_it_rolls_after_her_and_parries_everything),
        SCENARIO(the_air_beside_its_narrow_top_does_not_hurt),
        SCENARIO(it_counts_in_for_a_bar_and_is_untouchable_in_presto),
        SCENARIO(in_fermata_only_a_parasol_blow_on_its_back_lands),
        SCENARIO(a_fermata_runs_out_after_two_bars),
        SCENARIO(each_blow_raises_the_tempo_and_the_third_brings_ripples_on_the_downbeat),
        SCENARIO(the_fifth_blow_stops_the_beat_and_ends_the_show),
        SCENARIO(its_player_chooses_the_bar_but_must_break_by_the_eighth_and_run_down),
        SCENARIO(the_moon_sheds_moths_and_only_sandbags_hurt_it),
        SCENARIO(a_bounce_that_it_parries_earns_nothing),
        SCENARIO(in_andante_it_never_pins_her_to_a_wall),
        SCENARIO(run_down_it_is_safe_to_touch),
        SCENARIO(the_moon_has_no_more_than_three_moths_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

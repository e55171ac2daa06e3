#include "support/scene.h"

#include "sim/actor.h"

static void bounce_on_a_clacker(Scene *scene)
{
    scene_put_tansy(scene, scene_actor(scene, "clacker")->body.at.x, FLOOR_Y - 4 * TILE);
    scene_wait(scene, 1);
    scene_hold_until(scene, BUTTON_DUCK | BUTTON_ATTACK, EVENT_BOUNCE);
}

static void flourishes_chain_up_to_four_times_and_win_back_jeers_once(void **state)
{
    Scene *scene = scene_from(state, "..T...K...K...K...K...K", "###");
    scene_run(scene)->jeers = 40;
    const int32_t multipliers[] = {2, 3, 4, 4};
    for (int bounce = 0; bounce < COUNT_OF(multipliers); bounce++) {
        bounce_on_a_clacker(scene);
        assert_int_equal(scene_tableau(scene)->multiplier, multipliers[bounce]);
    }
    assert_int_equal(scene->latest[EVENT_FOLDED].value, 4 * 50);
    assert_int_equal(scene_run(scene)->jeers, 30);
}

static void a_chain_ends_after_four_seconds_or_a_hit(void **state)
{
    Scene *scene = scene_from(state, "..T...K...K...K", "###");
    bounce_on_a_clacker(scene);
    assert_int_equal(scene_hold_until(scene, 0, EVENT_CHAIN_ENDED), seconds(4));
    bounce_on_a_clacker(scene);
    scene_wait(scene, seconds(1));
    scene_hold_until(scene, BUTTON_RIGHT, EVENT_HURT);
    assert_int_equal(scene_tableau(scene)->multiplier, 1);
}

static void knocking_a_foe_into_a_trapdoor_is_a_flourish(void **state)
{
    Scene *scene = scene_from(state, "..T.C", "#####.....#");
    scene_hold_until(scene, BUTTON_ATTACK, EVENT_SWALLOWED);
    assert_int_equal(scene_run(scene)->applause, 2 * 120);
}

static void ducking_one_corker_for_ever_cannot_be_farmed(void **state)
{
    Scene *scene = scene_from(state, "..T.......C", "###");
    for (int shot = 0; shot < 8; shot++) {
        scene_cue_cork(scene, AIM_HIGH);
        scene_hold_until(scene, BUTTON_DUCK, EVENT_CORK_DUCKED);
        assert_int_equal(scene->latest[EVENT_CORK_DUCKED].value > 0,
                         shot < scene->tuning->house.paying_corks);
    }
}

static void striking_the_harmless_draws_jeers_and_five_drop_the_curtain(void **state)
{
    Scene *scene = scene_from(state, "..T.b.b.b.b.b", "###");
    scene_hold(scene, BUTTON_ATTACK, 1);
    scene_wait(scene, 20);
    assert_int_equal(scene_run(scene)->jeers, 20);
    assert_int_equal(scene_run(scene)->applause, 0);
    for (int swing = 0; swing < 8; swing++) {
        scene_hold(scene, BUTTON_RIGHT | BUTTON_ATTACK, 8);
        scene_wait(scene, 20);
    }
    assert_int_equal(scene_tableau(scene)->bill.phase, PHASE_ENDING);
    assert_int_equal(scene_tableau(scene)->bill.outcome, OUTCOME_CURTAIN);
}

static void at_fifty_jeers_the_house_throws_darts_that_she_can_step_away_from(void **state)
{
    Scene *scene = scene_from(state, "........T", "###");
    scene_run(scene)->jeers = 49;
    scene_wait(scene, seconds(15));
    assert_int_equal(scene_count(scene, EVENT_WARNING), 0);
    scene_run(scene)->jeers = 50;
    scene_hold_until(scene, 0, EVENT_HURT);
    assert_int_equal(scene_tansy(scene)->card, 11);
    scene_hold_until(scene, 0, EVENT_ATTACK);
    scene_wait(scene, seconds(0.25));
    scene_hold(scene, BUTTON_JUMP, seconds(2));
    assert_int_equal(scene_count(scene, EVENT_HURT), 1);
}

static void a_pleased_house_throws_a_bouquet_and_catching_it_wins_back_jeers(void **state)
{
    Scene *scene = scene_from(state, "........T", "###");
    scene_run(scene)->jeers = 40;
    scene_run(scene)->applause = scene->tuning->house.applause_per_bouquet;
    scene_hold_until(scene, 0, EVENT_BOUQUET_THROWN);
    scene_wait(scene, seconds(1));
    scene_hold(scene, BUTTON_RIGHT, seconds(0.6));
    scene_hold_until(scene, 0, EVENT_BOUQUET_CAUGHT);
    scene_wait(scene, seconds(1));
    assert_int_equal(scene_run(scene)->jeers, 30);
    assert_int_equal(scene_count(scene, EVENT_BOUQUET_CAUGHT), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(flourishes_chain_up_to_four_times_and_win_back_jeers_once),
        SCENARIO(a_chain_ends_after_four_seconds_or_a_hit),
        SCENARIO(knocking_a_foe_into_a_trapdoor_is_a_flourish),
        SCENARIO(ducking_one_corker_for_ever_cannot_be_farmed),
        SCENARIO(striking_the_harmless_draws_jeers_and_five_drop_the_curtain),
        SCENARIO(at_fifty_jeers_the_house_throws_darts_that_she_can_step_away_from),
        SCENARIO(a_pleased_house_throws_a_bouquet_and_catching_it_wins_back_jeers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

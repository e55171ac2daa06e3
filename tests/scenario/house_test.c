#include "support/scene.h"

#include "sim/actor.h"

static void bounce_on(Scene *scene, const char *name)
{
    scene_put_tansy(scene, scene_actor(scene, name)->body.at.x, FLOOR_Y - 4 * TILE);
    scene_wait(scene, 1);
    scene_hold_until(scene, BUTTON_DUCK | BUTTON_ATTACK, EVENT_BOUNCE);
}

static void flourishes_chain_up_to_four_times_and_win_back_jeers_once(void **state)
{
    Scene *scene = scene_from(state, "..T...K...K...K...K...K", "###");
    scene_run(scene)->jeers = 40;
    const int32_t multipliers[] = {2, 3, 4, 4};
    for (int bounce = 0; bounce < COUNT_OF(multipliers); bounce++) {
        bounce_on(scene, "clacker");
        assert_int_equal(scene_tableau(scene)->multiplier, multipliers[bounce]);
    }
    assert_int_equal(scene->latest[EVENT_FOLDED].value, 4 * 50);
    assert_int_equal(scene_run(scene)->jeers, 30);
}

static void a_chain_ends_after_four_seconds_or_a_hit(void **state)
{
    Scene *scene = scene_from(state, "..T...K...K...K", "###");
    bounce_on(scene, "clacker");
    assert_int_equal(scene_hold_until(scene, 0, EVENT_CHAIN_ENDED), seconds(4));
    bounce_on(scene, "clacker");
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

static void at_fifty_jeers_the_house_throws_darts_that_warn_and_can_be_dodged(void **state)
{
    Scene *scene = scene_from(state, "........T", "###");
    scene_run(scene)->jeers = 49;
    scene_wait(scene, seconds(15));
    assert_int_equal(scene_count(scene, EVENT_WARNING), 0);
    scene_run(scene)->jeers = 50;
    scene_hold_until(scene, 0, EVENT_HURT);
    assert_int_equal(scene_tansy(scene)->card, 11);
    scene_hold_until(scene, 0, EVENT_WARNING);
    assert_int_equal(scene_hold_until(scene, 0, EVENT_ATTACK), scene_part(scene, "dart")->warn_ticks);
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

static void a_bounce_on_the_harmless_is_no_flourish(void **state)
{
    Scene *scene = scene_from(state, "..T...b", "###");
    bounce_on(scene, "bobbin");
    assert_int_equal(scene_run(scene)->applause, 0);
    assert_int_equal(scene_tableau(scene)->multiplier, 1);
}

static void jeers_stop_at_a_hundred(void **state)
{
    Scene *scene = scene_from(state, "..T.b", "###");
    scene_run(scene)->jeers = 90;
    scene_hold_until(scene, BUTTON_ATTACK, EVENT_JEER);
    assert_int_equal(scene_run(scene)->jeers, 100);
}

static void the_house_forgives_no_more_jeers_than_she_has(void **state)
{
    Scene *scene = scene_from(state, "..T...K...K...K", "###");
    scene_run(scene)->jeers = 4;
    for (int bounce = 0; bounce < 3; bounce++)
        bounce_on(scene, "clacker");
    assert_int_equal(scene->latest[EVENT_OVATION].value, 4);
    assert_int_equal(scene_run(scene)->jeers, 0);
}

static void she_is_not_jeered_for_a_sandbag_that_lands_on_the_harmless(void **state)
{
    Scene *scene = scene_from(state, "..T", "####.", ".", ".", "........b", "###");
    scene_add(scene, "sandbag", 8, 8, 1, 2, "{}");
    scene_hold_until(scene, BUTTON_SLING | BUTTON_ATTACK, EVENT_FOLDED);
    assert_int_equal(scene_run(scene)->jeers, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(flourishes_chain_up_to_four_times_and_win_back_jeers_once),
        SCENARIO(a_chain_ends_after_four_seconds_or_a_hit),
        SCENARIO(knocking_a_foe_into_a_trapdoor_is_a_flourish),
        SCENARIO(ducking_one_corker_for_ever_cannot_be_farmed),
        SCENARIO(striking_the_harmless_draws_jeers_and_five_drop_the_curtain),
        SCENARIO(at_fifty_jeers_the_house_throws_darts_that_warn_and_can_be_dodged),
        SCENARIO(a_pleased_house_throws_a_bouquet_and_catching_it_wins_back_jeers),
        SCENARIO(a_bounce_on_the_harmless_is_no_flourish),
        SCENARIO(jeers_stop_at_a_hundred),
        SCENARIO(the_house_forgives_no_more_jeers_than_she_has),
        SCENARIO(she_is_not_jeered_for_a_sandbag_that_lands_on_the_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "support/scene.h"

#include "sim/props.h"
#include "sim/view.h"

static Verb verb_here(Scene *scene)
{
    scene_wait(scene, 1);
    return props_context(&scene->rules, scene_tableau(scene)).verb;
}

static void pickups_top_her_up_to_what_she_can_carry(void **state)
{
    Scene *scene = scene_from(state, "..T.p.p", "###");
    for (int card = 0; card < 4; card++)
        scene_add(scene, "button-card", 8 + 2 * card, 13, 1, 1, "{}");
    scene_tansy(scene)->card = 7;
    scene_hold_until(scene, BUTTON_RIGHT, EVENT_PICKUP);
    assert_int_equal(scene_tansy(scene)->card, 10);
    scene_hold(scene, BUTTON_RIGHT, seconds(2));
    assert_int_equal(scene_tansy(scene)->card, 12);
    assert_int_equal(scene_run(scene)->buttons, 30);
    assert_int_equal(scene_count(scene, EVENT_PICKUP), 2 + 3);
}

static void standing_still_in_a_prompters_box_mends_her_slowly(void **state)
{
    Scene *scene = scene_from(state, "....T", "###");
    scene_add(scene, "prompter", 2, 12, 5, 2, "{}");
    scene_tansy(scene)->card = 5;
    for (int turn = 0; turn < 8; turn++)
        scene_hold(scene, turn % 2 ? BUTTON_LEFT : BUTTON_RIGHT, 15);
    assert_int_equal(scene_tansy(scene)->card, 5);
    scene_wait(scene, 2 * scene->tuning->tansy.mend_ticks + 15);
    assert_int_equal(scene_tansy(scene)->card, 7);
    assert_int_equal(verb_here(scene), VERB_TALK);
}

static void she_reads_a_sign_until_she_walks_off(void **state)
{
    Scene *scene = scene_from(state, "..T", "###");
    int32_t sign = scene_add(scene, "sign", 2, 12, 1, 2, "{'text':'Mind the moths.'}");
    assert_int_equal(verb_here(scene), VERB_READ);
    scene_hold(scene, BUTTON_CONTEXT, 5);
    assert_int_equal(scene_tansy(scene)->using, scene_thing(scene, sign));
    scene_hold(scene, BUTTON_RIGHT, seconds(1));
    assert_int_equal(scene_tansy(scene)->using, NO_THING);
    assert_int_equal(verb_here(scene), VERB_NONE);
}

static void go_through(Scene *scene)
{
    scene_wait(scene, 1);
    scene_hold(scene, BUTTON_CONTEXT, seconds(0.5));
}

static void a_key_opens_a_prop_room_that_stays_as_she_left_it(void **state)
{
    Scene *scene = scene_from(state, "..T...................................K.K",
                              "##########....##################################################");
    scene_add(scene, "room", 0, 0, 32, 18, "{}");
    scene_add(scene, "room", 32, 0, 32, 18, "{}");
    int32_t key = scene_add(scene, "brass-key", 5, 13, 1, 1, "{}");
    scene_add(scene, "door", 2, 11, 1, 3, "{'needs':'brass-key','to':%d}", key + 2);
    scene_add(scene, "door", 36, 11, 1, 3, "{'to':%d}", key + 1);
    assert_int_equal(verb_here(scene), VERB_LOCKED);
    go_through(scene);
    assert_int_equal(scene_tableau(scene)->room, 0);
    assert_null(scene_find(scene, "clacker"));

    scene_hold_until(scene, BUTTON_RIGHT, EVENT_PICKUP);
    scene_put_tansy(scene, 2 * TILE, FLOOR_Y);
    go_through(scene);
    assert_int_equal(scene_tableau(scene)->view.x, 32 * TILE);
    assert_int_equal(scene_run(scene)->items, 0);
    scene_hold_until(scene, BUTTON_ATTACK, EVENT_FOLDED);
    go_through(scene);
    scene_hold_until(scene, BUTTON_RIGHT, EVENT_NEW_TAKE);
    go_through(scene);
    assert_int_equal(scene_actor(scene, "clacker")->body.at.x, 40 * TILE + TILE / 2);
}

static void a_folded_bearer_drops_its_key(void **state)
{
    Scene *scene = scene_from(state, "..T", "###");
    int32_t bearer = scene_add(scene, "clacker", 4, 13, 1, 1, "{}");
    scene_add(scene, "tin-key", 2, 13, 1, 1, "{'bearer':%d}", bearer);
    scene_hold(scene, BUTTON_ATTACK, seconds(1));
    assert_int_equal(scene_run(scene)->items, 0);
    scene_hold_until(scene, BUTTON_RIGHT, EVENT_PICKUP);
    assert_true(run_carries(scene_run(scene), ITEM_TIN_KEY));
}

static void a_key_that_falls_returns_to_its_place(void **state)
{
    Scene *scene = scene_from(state, "..T", "#####.....#");
    int32_t bearer = scene_add(scene, "corker", 4, 13, 1, 1, "{}");
    scene_add(scene, "tin-key", 2, 13, 1, 1, "{'bearer':%d}", bearer);
    scene_hold_until(scene, BUTTON_ATTACK, EVENT_SWALLOWED);
    assert_int_equal(scene_run(scene)->items, 0);
    scene_wait(scene, 1);
    assert_true(run_carries(scene_run(scene), ITEM_TIN_KEY));
}

static void a_secret_is_found_once(void **state)
{
    Scene *scene = scene_from(state, "..T", "###");
    scene_add(scene, "secret", 4, 12, 6, 2, "{}");
    scene_hold(scene, BUTTON_RIGHT, seconds(2));
    assert_int_equal(scene_run(scene)->secrets, 1);
    assert_int_equal(scene_run(scene)->applause, scene->tuning->house.secret_applause);
}

static void the_dark_hides_only_what_is_out_of_her_line_of_sight(void **state)
{
    for (int dark = 0; dark < 2; dark++) {
        Scene *scene = scene_from(state, "......#.", "......#.", "..T...#.", "###");
        scene_add(scene, "room", 0, 0, 32, 18, "{'dark':%s}", dark ? "true" : "false");
        const Tableau *tableau = scene_tableau(scene);
        assert_true(view_lit(&scene->rules, tableau, (Point){9 * TILE, 4 * TILE}));
        assert_int_equal(view_lit(&scene->rules, tableau, (Point){9 * TILE, 13 * TILE}), !dark);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(pickups_top_her_up_to_what_she_can_carry),
        SCENARIO(standing_still_in_a_prompters_box_mends_her_slowly),
        SCENARIO(she_reads_a_sign_until_she_walks_off),
        SCENARIO(a_key_opens_a_prop_room_that_stays_as_she_left_it),
        SCENARIO(a_folded_bearer_drops_its_key),
        SCENARIO(a_key_that_falls_returns_to_its_place),
        SCENARIO(a_secret_is_found_once),
        SCENARIO(the_dark_hides_only_what_is_out_of_her_line_of_sight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

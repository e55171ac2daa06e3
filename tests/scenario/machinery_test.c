#include "support/scene.h"

#include "sim/actor.h"
#include "sim/machinery.h"

static void a_timed_trapdoor_bears_her_until_it_has_warned_and_opened(void **state)
{
    Scene *scene = scene_from(state, "......T", "####.....#");
    scene_add(scene, "trapdoor", 4, 14, 5, 1, "{'period':300,'on':100,'phase':100}");
    assert_between(scene_hold_until(scene, 0, EVENT_FELL), 200, 230);
    assert_int_equal(scene->latest[EVENT_TRAPDOOR_OPENED].tick - scene->latest[EVENT_MACHINE_WARNING].tick,
                     scene->tuning->machinery.warn_ticks);
}

static void a_deck_carries_her_without_slipping_in_any_direction(void **state)
{
    Scene *scene = scene_from(state, "..T", "###.");
    int32_t id = scene_add(scene, "deck", 6, 13, 4, 1,
                           "{'drive':'clock','travel_x':500,'travel_y':-300,'period':200}");
    scene_put_tansy(scene, 8 * TILE, 13 * TILE);
    for (int32_t tick = 0; tick < 450; tick++) {
        scene_wait(scene, 1);
        Box deck = thing_box(&scene->rules, scene_tableau(scene), scene_thing(scene, id));
        assert_int_equal(scene_tansy(scene)->body.at.y, deck.top);
        assert_between(scene_tansy(scene)->body.at.x - box_centre(deck).x, -PX(1), PX(1));
    }
}

static Fixed top_of(Scene *scene, int32_t id)
{
    return thing_box(&scene->rules, scene_tableau(scene), scene_thing(scene, id)).top;
}

static void her_weight_moves_a_lift_and_its_partner_and_they_come_back_at_half_the_speed(void **state)
{
    Scene *scene = scene_from(state, "..T", "###");
    int32_t lift = scene_add(scene, "deck", 6, 13, 3, 1, "{'drive':'weight','travel_y':-200,'period':60}");
    int32_t partner =
        scene_add(scene, "deck", 12, 5, 3, 1, "{'drive':'weight','travel_y':120,'partner':%d}", lift);
    scene_put_tansy(scene, 7 * TILE, 13 * TILE);
    scene_wait(scene, 70);
    assert_int_equal(scene_tansy(scene)->body.at.y, 8 * TILE);
    assert_int_equal(top_of(scene, partner), 8 * TILE);
    scene_put_tansy(scene, 2 * TILE, FLOOR_Y);
    scene_wait(scene, 60);
    assert_int_equal(top_of(scene, lift), 10 * TILE + TILE / 2);
    scene_wait(scene, 60);
    assert_int_equal(top_of(scene, lift), 13 * TILE);
}

static void a_lift_never_pushes_her_into_a_ceiling(void **state)
{
    Scene *scene = scene_from(state, "#", ".", ".", ".", ".", "..T", "###");
    scene_add(scene, "deck", 6, 13, 3, 1, "{'drive':'weight','travel_y':-300,'period':60}");
    scene_put_tansy(scene, 7 * TILE, 13 * TILE);
    for (int32_t tick = 0; tick < seconds(3); tick++) {
        scene_wait(scene, 1);
        assert_true(scene_tansy(scene)->body.at.y >= 9 * TILE + scene->tuning->tansy.height);
    }
}

static void wind_carries_her_only_with_the_parasol_open(void **state)
{
    Scene *scene = scene_from(state, "......T", "###");
    scene_add(scene, "wind", 4, 4, 20, 10, "{'always':true,'speed_y':-300,'speed_x':100}");
    scene_hold(scene, BUTTON_JUMP, 10);
    scene_wait(scene, seconds(1));
    assert_int_equal(scene_tansy(scene)->body.at.x, 6 * TILE + TILE / 2);
    scene_hold(scene, BUTTON_JUMP, seconds(2));
    assert_true(scene_tansy(scene)->body.at.y < 7 * TILE);
    assert_true(scene_tansy(scene)->body.at.x > 8 * TILE);
}

static void a_sandbag_warns_when_she_comes_under_it_and_then_drops(void **state)
{
    Scene *scene = scene_from(state, "......T", "###");
    scene_add(scene, "sandbag", 6, 4, 1, 2, "{'always':true}");
    assert_true(scene_hold_until(scene, 0, EVENT_HURT) > scene->tuning->machinery.warn_ticks);
    assert_int_equal(scene_tansy(scene)->card, 9);
}

static void a_struck_sandbag_flattens_a_puppet(void **state)
{
    Scene *scene = scene_from(state, "..T", "####.", ".", ".", "........K", "###");
    scene_add(scene, "sandbag", 8, 8, 1, 2, "{}");
    scene_hold_until(scene, BUTTON_SLING | BUTTON_ATTACK, EVENT_FOLDED);
    assert_int_equal(scene_run(scene)->applause, 50);
}

typedef struct {
    Scene *scene;
    int32_t ferry, crank;
} Crossing;

static Crossing crossing(void **state)
{
    Scene *scene = scene_from(state, "..T", "####~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~########");
    int32_t ferry = scene_add(scene, "deck", 4, 14, 18, 1, "{'drive':'ferry','travel_x':1200,'period':900}");
    return (Crossing){scene, ferry, scene_add(scene, "crank", 12, 12, 1, 2, "{'rides':%d}", ferry)};
}

static void the_ferry_waits_for_her_and_carries_her_jumps_and_all_to_its_dock(void **state)
{
    Scene *scene = crossing(state).scene;
    scene_wait(scene, seconds(2));
    assert_int_equal(scene_tableau(scene)->gears[0].progress, 0);
    scene_hold(scene, BUTTON_RIGHT, seconds(1));
    scene_wait(scene, seconds(0.5));
    Fixed aboard = scene_tansy(scene)->body.at.x - thing_offset(&scene->rules, scene_tableau(scene), 1).x;
    scene_hold_until(scene, BUTTON_JUMP, EVENT_FERRY_DOCKED);
    assert_int_equal(scene_tansy(scene)->body.at.x, aboard + PX(1200));
}

static void a_boarder_stalls_the_ferry_at_its_crank_until_knocked_off(void **state)
{
    Crossing sea = crossing(state);
    Scene *scene = sea.scene;
    scene_add(scene, "wing-door", 18, 4, 2, 2,
              "{'rides':%d,'crank':%d,'sends':'clacker','flown':true,'period':9000}", sea.ferry, sea.crank);
    scene_hold(scene, BUTTON_RIGHT, seconds(1));
    scene_hold_until(scene, 0, EVENT_FERRY_STALLED);
    int32_t progress = scene_tableau(scene)->gears[0].progress;
    scene_wait(scene, seconds(3));
    assert_int_equal(scene_tableau(scene)->gears[0].progress, progress);
    scene_put_tansy(scene, scene_actor(scene, "clacker")->body.at.x - 2 * TILE, FLOOR_Y);
    scene_hold_until(scene, BUTTON_ATTACK, EVENT_FERRY_STARTED);
    assert_int_equal(scene_count(scene, EVENT_FOLDED), 1);
}

static void a_chalk_mark_rides_the_ferry(void **state)
{
    Crossing sea = crossing(state);
    Scene *scene = sea.scene;
    int32_t mark = scene_add(scene, "chalk-mark", 8, 13, 1, 1, "{'rides':%d}", sea.ferry);
    scene_hold_until(scene, BUTTON_RIGHT, EVENT_CHALK_MARK);
    scene_wait(scene, seconds(5));
    scene_hold_until(scene, BUTTON_LEFT, EVENT_NEW_TAKE);
    Box place = thing_box(&scene->rules, scene_tableau(scene), scene_thing(scene, mark));
    assert_true(place.left > 16 * TILE);
    assert_int_equal(scene_tansy(scene)->body.at.x, box_centre(place).x);
}

static void a_ferry_without_her_mark_comes_back_for_her(void **state)
{
    Scene *scene = crossing(state).scene;
    scene_hold(scene, BUTTON_RIGHT, seconds(1));
    scene_wait(scene, seconds(5));
    scene_hold_until(scene, BUTTON_LEFT, EVENT_NEW_TAKE);
    assert_int_equal(scene_tableau(scene)->gears[0].progress, 0);
}

static void a_ferry_that_she_has_left_waits_within_a_jump(void **state)
{
    Crossing sea = crossing(state);
    Scene *scene = sea.scene;
    scene_hold_until(scene, BUTTON_RIGHT, EVENT_FERRY_STARTED);
    scene_put_tansy(scene, 3 * TILE, FLOOR_Y);
    scene_wait(scene, seconds(5));
    Box deck = thing_box(&scene->rules, scene_tableau(scene), scene_thing(scene, sea.ferry));
    assert_between(deck.left, 5 * TILE, 7 * TILE);
}

static void a_stall_is_settled_further_ahead_than_her_client_predicts(void **state)
{
    Crossing sea = crossing(state);
    Scene *scene = sea.scene;
    scene_add(scene, "clacker", 12, 13, 1, 1, "{'rides':%d}", sea.ferry);
    const Tableau *tableau = scene_tableau(scene);
    scene_wait(scene, 2);
    assert_true(tableau->stall_since >= tableau->tick + scene->tuning->stage.rewind_ticks);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(a_timed_trapdoor_bears_her_until_it_has_warned_and_opened),
        SCENARIO(a_deck_carries_her_without_slipping_in_any_direction),
        SCENARIO(her_weight_moves_a_lift_and_its_partner_and_they_come_back_at_half_the_speed),
        SCENARIO(a_lift_never_pushes_her_into_a_ceiling),
        SCENARIO(wind_carries_her_only_with_the_parasol_open),
        SCENARIO(a_sandbag_warns_when_she_comes_under_it_and_then_drops),
        SCENARIO(a_struck_sandbag_flattens_a_puppet),
        SCENARIO(the_ferry_waits_for_her_and_carries_her_jumps_and_all_to_its_dock),
        SCENARIO(a_boarder_stalls_the_ferry_at_its_crank_until_knocked_off),
        SCENARIO(a_chalk_mark_rides_the_ferry),
        SCENARIO(a_ferry_without_her_mark_comes_back_for_her),
        SCENARIO(a_ferry_that_she_has_left_waits_within_a_jump),
        SCENARIO(a_stall_is_settled_further_ahead_than_her_client_predicts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

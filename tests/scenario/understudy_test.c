#include "support/scene.h"

#include "sim/actor.h"
#include "sim/glove.h"
#include "sim/view.h"

static Actor *step_into(Scene *scene, const char *name)
{
    Actor *actor = scene_actor(scene, name);
    scene_put_glove(scene, actor->body.at);
    scene_glove(scene, BUTTON_CONTEXT, 1);
    assert_int_equal(scene_tableau(scene)->glove.body_id, actor->id);
    return actor;
}

static void the_glove_flies_anywhere_within_her_view(void **state)
{
    Scene *scene = scene_from(state, "..T", "###");
    scene_glove(scene, BUTTON_LEFT | BUTTON_JUMP, seconds(3));
    Point corner = glove_place(scene_tableau(scene));
    assert_true(box_contains(view_box(scene_tableau(scene)), corner));
    assert_true(corner.x < 3 * TILE && corner.y < 3 * TILE);
}

static void a_played_corker_fires_as_told_with_the_same_warning_and_wins_a_notice(void **state)
{
    Scene *scene = scene_from(state, "..T...........................", "###");
    scene_add(scene, "corker", 12, 13, 1, 1, "{'facing':'right'}");
    step_into(scene, "corker");
    assert_int_equal(scene_tableau(scene)->glove.cues, scene->tuning->glove.first_cues - 1);
    scene_glove(scene, BUTTON_LEFT | BUTTON_DUCK | BUTTON_ATTACK, 1);
    assert_int_equal(scene_hold_until(scene, 0, EVENT_ATTACK), scene_part(scene, "corker")->warn_ticks);
    scene_hold_until(scene, BUTTON_DUCK, EVENT_HURT);
    assert_int_equal(scene_run(scene)->notices, 1);
    assert_int_equal(scene_run(scene)->possessions, 1);
}

static void hammering_the_key_fires_no_sooner_than_the_ai(void **state)
{
    Scene *scene = scene_from(state, "..T.......C", "###");
    scene_tableau(scene)->invulnerable = true;
    scene_wait(scene, seconds(20));
    int32_t by_itself = scene_count(scene, EVENT_ATTACK);
    scene = scene_from(state, "..T.......C", "###");
    scene_tableau(scene)->invulnerable = true;
    step_into(scene, "corker");
    for (int32_t tick = 0; tick < seconds(20); tick++)
        scene_glove(scene, tick % 2 ? BUTTON_ATTACK : 0, 1);
    assert_between(scene_count(scene, EVENT_ATTACK), by_itself - 1, by_itself);
}

static void when_its_player_leaves_a_body_carries_on_by_itself(void **state)
{
    Scene *scene = scene_from(state, "..T", "###");
    scene_add(scene, "clacker", 10, 13, 8, 1, "{}");
    const Actor *clacker = step_into(scene, "clacker");
    scene_glove(scene, 0, 5);
    assert_int_equal(clacker->body.speed.x, 0);
    scene->input.present[1] = false;
    scene_wait(scene, 1);
    assert_int_not_equal(clacker->body.speed.x, 0);
    assert_false(scene_tableau(scene)->glove.present);
}

static void when_the_body_folds_they_are_the_glove_again_and_stale_presses_fall_away(void **state)
{
    Scene *scene = scene_from(state, "..T.K..K", "###");
    step_into(scene, "clacker");
    uint8_t control = (uint8_t)scene_tableau(scene)->glove.control;
    scene_hold(scene, BUTTON_ATTACK, 3);
    assert_int_equal(scene_tableau(scene)->glove.body_id, 0);

    scene_put_glove(scene, scene_actor(scene, "clacker")->body.at);
    ShowInput stale = scene->input;
    stale.intents[1] = (Intent){.pressed = BUTTON_CONTEXT, .control = control};
    show_step(&scene->show, &stale);
    assert_int_equal(scene_tableau(scene)->glove.body_id, 0);
}

static void a_body_walked_into_a_trapdoor_earns_her_nothing_even_if_abandoned_on_the_way_down(void **state)
{
    Scene *scene = scene_from(state, "..T.......K", "############.....#");
    const Actor *clacker = step_into(scene, "clacker");
    scene_glove(scene, BUTTON_RIGHT | BUTTON_ATTACK, 1);
    while (clacker->body.at.y == FLOOR_Y)
        scene_glove(scene, BUTTON_RIGHT, 1);
    scene_glove(scene, BUTTON_CONTEXT, 1);
    scene_hold_until(scene, 0, EVENT_SWALLOWED);
    assert_int_equal(scene_run(scene)->applause, 0);
}

static void the_harmless_cannot_be_played(void **state)
{
    Scene *scene = scene_from(state, "..T.......b", "###");
    scene_put_glove(scene, scene_actor(scene, "bobbin")->body.at);
    scene_glove(scene, BUTTON_CONTEXT, 1);
    assert_int_equal(scene_count(scene, EVENT_CUE_REFUSED), 1);
    assert_int_equal(scene_tableau(scene)->glove.cues, scene->tuning->glove.first_cues);
}

static void with_no_cues_they_gather_a_card_or_wait_and_rejoining_gains_nothing(void **state)
{
    Scene *scene = scene_from(state, "..T..........K", "###");
    Glove *glove = &scene_tableau(scene)->glove;
    glove->cues = 1;
    step_into(scene, "clacker");
    scene_glove(scene, 0, 1);
    scene_glove(scene, BUTTON_CONTEXT, 1);
    scene_glove(scene, 0, 1);
    scene_glove(scene, BUTTON_CONTEXT, 1);
    assert_int_equal(scene->latest[EVENT_CUE_REFUSED].subject, REFUSAL_NO_CUES);
    scene->input.present[1] = false;
    scene_wait(scene, 1);
    scene_glove(scene, 0, seconds(2));
    assert_int_equal(glove->cues, 0);

    assert_int_not_equal(glove->card.x, 0);
    scene_put_glove(scene, point_plus(glove->card, scene_tableau(scene)->view));
    scene_glove(scene, 0, 1);
    assert_int_equal(glove->cues, 1);
    scene_glove(scene, 0, 10 * scene->tuning->glove.refill_ticks);
    assert_int_equal(glove->cues, scene->tuning->glove.cues);
}

static void they_can_nudge_and_heckle_but_not_without_pause(void **state)
{
    Scene *scene = scene_from(state, "..T", "###");
    scene_glove(scene, BUTTON_ATTACK, 1);
    scene_order(scene, 1, ORDER_HECKLE + 2);
    scene_order(scene, 1, ORDER_HECKLE + 1);
    assert_int_equal(scene_count(scene, EVENT_NUDGE), 1);
    assert_int_equal(scene_count(scene, EVENT_HECKLE), 1);
    assert_int_equal(scene_tableau(scene)->glove.placard, 2);
}

static void they_follow_her_through_a_door_and_keep_the_cue(void **state)
{
    Scene *scene =
        scene_from(state, "..T.......K", "################################################################");
    int32_t next = scene_add(scene, "door", 2, 11, 1, 3, "{'to':4}") + 1;
    assert_int_equal(scene_add(scene, "door", 60, 11, 1, 3, "{'to':3}"), next);
    step_into(scene, "clacker");
    scene_hold(scene, BUTTON_CONTEXT, seconds(0.5));
    assert_true(glove_place(scene_tableau(scene)).x > 32 * TILE);
    assert_int_equal(scene_tableau(scene)->glove.cues, scene->tuning->glove.first_cues);
}

static void their_prediction_of_a_body_is_what_the_server_makes(void **state)
{
    Scene *scene = scene_from(state, "..T.................H", "###");
    const Actor *horse = step_into(scene, "hobbyhorse");
    Tableau foreseen = *scene_tableau(scene);
    const int script[] = {BUTTON_RIGHT, BUTTON_JUMP, 0, BUTTON_LEFT | BUTTON_ATTACK, 0, BUTTON_RIGHT, 0};
    for (int32_t tick = 0; tick < 30 * COUNT_OF(script); tick++) {
        uint16_t held = (uint16_t)script[tick / 30];
        stage_foresee_understudy(&scene->rules, &foreseen,
                                 (Intent){.held = held, .pressed = tick % 30 ? 0 : held});
        scene_glove(scene, held, 1);
        assert_memory_equal(&foreseen.actors[0], horse, sizeof *horse);
    }
    assert_int_equal(scene_count(scene, EVENT_SKID), 1);
}

static void the_glove_is_no_quicker_on_a_diagonal(void **state)
{
    Scene *scene = scene_from(state, "..T", "###");
    scene_glove(scene, BUTTON_LEFT | BUTTON_DUCK, seconds(0.25));
    Point speed = scene_tableau(scene)->glove.speed;
    Fixed top = scene->tuning->glove.speed;
    assert_between(scale_i32(speed.x, speed.x, top) + scale_i32(speed.y, speed.y, top), top * 95 / 100,
                   top * 105 / 100);
}

static void a_played_body_cannot_attack_from_behind_the_curtain(void **state)
{
    Scene *scene = scene_from(state, "..T.........................C", "###");
    const Actor *corker = step_into(scene, "corker");
    while (corker->body.at.x < 31 * TILE)
        scene_glove(scene, BUTTON_RIGHT, 1);
    scene_glove(scene, BUTTON_ATTACK, 1);
    assert_int_equal(scene_count(scene, EVENT_WARNING), 0);
}

static void a_body_that_is_walked_out_of_her_view_is_lost(void **state)
{
    Scene *scene = scene_from(state, "..T.........................K",
                              "################################################");
    const Actor *clacker = step_into(scene, "clacker");
    while (clacker->body.at.x < 35 * TILE && scene_count(scene, EVENT_STEPPED_OUT) == 0)
        scene_glove(scene, BUTTON_RIGHT, 1);
    assert_int_equal(scene_tableau(scene)->glove.body_id, 0);
    assert_true(clacker->body.at.x > VIEW_WIDTH);
}

static void a_hit_that_was_not_their_doing_wins_no_notice(void **state)
{
    Scene *scene = scene_from(state, "..T...K", "###");
    scene_glove(scene, 0, 1);
    scene_hold_until(scene, BUTTON_RIGHT, EVENT_HURT);
    assert_int_equal(scene_run(scene)->notices, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(the_glove_flies_anywhere_within_her_view),
        SCENARIO(a_played_corker_fires_as_told_with_the_same_warning_and_wins_a_notice),
        SCENARIO(hammering_the_key_fires_no_sooner_than_the_ai),
        SCENARIO(when_its_player_leaves_a_body_carries_on_by_itself),
        SCENARIO(when_the_body_folds_they_are_the_glove_again_and_stale_presses_fall_away),
        SCENARIO(a_body_walked_into_a_trapdoor_earns_her_nothing_even_if_abandoned_on_the_way_down),
        SCENARIO(the_harmless_cannot_be_played),
        SCENARIO(with_no_cues_they_gather_a_card_or_wait_and_rejoining_gains_nothing),
        SCENARIO(they_can_nudge_and_heckle_but_not_without_pause),
        SCENARIO(they_follow_her_through_a_door_and_keep_the_cue),
        SCENARIO(their_prediction_of_a_body_is_what_the_server_makes),
        SCENARIO(the_glove_is_no_quicker_on_a_diagonal),
        SCENARIO(a_played_body_cannot_attack_from_behind_the_curtain),
        SCENARIO(a_body_that_is_walked_out_of_her_view_is_lost),
        SCENARIO(a_hit_that_was_not_their_doing_wins_no_notice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

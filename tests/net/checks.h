// What these tests share.
#pragma once

#include "content/content.h"
#include "game/replay_verify.h"
#include "harness/net_fixture.h"
#include "harness/process.h"
#include "sim/actor.h"
#include "support/testing.h"

// A group's state is the shipped content.
static inline int load_content(void **state)
{
    *state = shipped_content();
    return 0;
}

static inline int free_content(void **state)
{
    content_destroy(*state);
    return 0;
}

static inline json_int_t report_integer(const json_t *report, const char *key)
{
    assert_true(json_is_integer(json_object_get(report, key)));
    return json_integer_value(json_object_get(report, key));
}

static inline const char *report_string(const json_t *report, const char *key)
{
    const char *text = json_string_value(json_object_get(report, key));
    return text ? text : "(no such text)";
}

static inline json_int_t reported(const TestPlayer *player, const char *key)
{
    json_t *report = net_client_report(player->client);
    json_int_t value = report_integer(report, key);
    json_decref(report);
    return value;
}

// Fails the test unless the replay verifies.
static inline json_int_t verified_ticks(const char *path)
{
    Error error = {""};
    json_t *report = NULL;
    Replay *replay = replay_load(path, NULL, &error);
    if (!replay || !verify_replay(replay, &report, &error))
        fail_msg("%s: %s", path, error.text);
    json_int_t ticks = report_integer(report, "ticks");
    json_decref(report);
    replay_destroy(replay);
    return ticks;
}

// A controller.
static inline Intent hop_to_and_fro(TestPlayer *player)
{
    int32_t beat = net_client_bot_frame(player->client)->tableau.match.clock % 100;
    uint16_t held = (beat < 50 ? BUTTON_RIGHT : BUTTON_LEFT) | (beat % 50 < 10 ? BUTTON_JUMP : 0);
    return (Intent){.held = held, .pressed = held & (uint16_t)~player->intent.held};
}

// Well away from Tansy and from any chalk mark, with the glove over it.
static inline Actor *spawn_corker(NetFixture *net)
{
    Tableau *truth = net_fixture_server_state(net);
    Rules rules = show_rules(&net_fixture_room(net)->recorded.show);
    Point at = {truth->tansy.body.at.x + PX(600), truth->tansy.body.at.y};
    Actor *corker = actor_spawn(&rules, truth, cast_find(rules.cast, "corker"), at, 1);
    actor_set_pose(truth, corker, POSE_STAND);
    truth->glove.at = point_minus(box_centre(actor_box(&rules, corker)), truth->view);
    return corker;
}

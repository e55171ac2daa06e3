// What these tests share.
#pragma once

#include "content/content.h"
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

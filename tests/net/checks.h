// What these tests share.
#pragma once

#include "harness/process.h"
#include "harness/tryout.h"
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

static inline json_int_t figure(const json_t *report, const char *key)
{
    assert_true(json_is_integer(json_object_get(report, key)));
    return json_integer_value(json_object_get(report, key));
}

static inline const char *wording(const json_t *report, const char *key)
{
    const char *text = json_string_value(json_object_get(report, key));
    return text ? text : "(no such text)";
}

// Well away from Tansy and from any chalk mark, with the glove over it.
static inline Actor *send_on_corker(Tryout *tryout)
{
    Tableau *truth = tryout_truth(tryout);
    Rules rules = show_rules(&tryout_room(tryout)->recorded.show);
    Point at = {truth->tansy.body.at.x + PX(600), truth->tansy.body.at.y};
    Actor *corker = actor_send_on(&rules, truth, cast_find(rules.cast, "corker"), at, 1);
    actor_pose(truth, corker, POSE_STAND);
    truth->glove.at = point_minus(box_centre(actor_box(&rules, corker)), truth->view);
    return corker;
}

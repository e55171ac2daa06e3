// What these tests share.
#pragma once

#include "harness/process.h"
#include "harness/tryout.h"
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

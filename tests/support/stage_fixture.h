// A group fixture for playing the shipped stages with stage_step, outside any show.
#pragma once

#include "content/content.h"
#include "sim/stage.h"

#include <stdlib.h>

typedef struct {
    Content *content;
    Rules rules;
    StageState stage;
} StageFixture;

static inline int stage_fixture_open(void **state)
{
    Error error = {0};
    StageFixture *fixture = *state = calloc(1, sizeof(StageFixture));
    return fixture && (fixture->content = content_load(&error)) ? 0 : -1;
}

static inline int stage_fixture_close(void **state)
{
    content_destroy(((StageFixture *)*state)->content);
    free(*state);
    return 0;
}

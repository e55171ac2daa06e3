// Finds stages of the shipped show, so that no test depends on how many come before them.
#pragma once

#include "content/content.h"

#include <assert.h>
#include <string.h>

static inline int32_t show_stage(const Content *content, const char *name)
{
    int32_t stage = 0;
    while (stage < content->playlist.act_count && strcmp(content->playlist.acts[stage]->name, name) != 0)
        stage++;
    assert(stage < content->playlist.act_count);
    return stage;
}

// `act` counts from 0.
static inline int32_t show_act_start(const Content *content, int32_t act)
{
    int32_t stage = 0;
    while (act > 0)
        act -= playlist_begins_act(&content->playlist, ++stage);
    return stage;
}

// The stage after which tricks are offered.
static inline int32_t show_act_end(const Content *content, int32_t act)
{
    return show_act_start(content, act + 1) - 1;
}

static inline const char *show_act_end_name(const Content *content, int32_t act)
{
    return content->playlist.acts[show_act_end(content, act)]->name;
}

// The thing that is the stage's page, or NO_THING.
static inline int32_t show_stage_page(const Level *stage)
{
    for (int32_t index = 0; index < stage->thing_count; index++)
        if (stage->things[index].kind == THING_PICKUP && stage->things[index].pickup == PICKUP_PAGE)
            return index;
    return NO_THING;
}

// Bots in a scene, or in the shipped show.
#pragma once

#include "bot/modes/match.h"
#include "support/scene.h"

// One tick. `understudy` may be NULL.
void bots_step(Scene *scene, Bot *hero, Bot *understudy);
// An expert hero, until the act is cleared, the run is lost or a minute is up. Whether it was cleared.
bool expert_clears(Scene *scene);

// A group's fixture, so that its tests study each stage once.
typedef struct {
    Content *content;
    ChartCache *charts;
    Match match;
} ShowFixture;

int show_fixture_open(void **state);
int show_fixture_close(void **state);
// Ends any earlier show, and begins another.
Match *show_fixture_begin(ShowFixture *fixture, MatchOptions options);

// Runs bots in a scenario, or in the shipped acts.
#pragma once

#include "bot/modes/offline_match.h"
#include "content/content.h"
#include "support/scenario.h"

// One tick, after waiting for the hero's navigation graph. `understudy` may be NULL.
void bots_step(Scenario *scenario, Bot *hero, Bot *understudy);
// One tick, at once, as in a live game.
void bots_step_unprepared(Scenario *scenario, Bot *hero, Bot *understudy);
// An expert hero, until the act is cleared, the run is lost or a minute is up. Whether it was cleared.
bool expert_clears(Scenario *scenario);

// A group's fixture, so that its tests build each navigation graph once.
typedef struct {
    Content *content;
    NavCache *nav_cache;
    OfflineMatch match;
} ShowFixture;

int show_fixture_open(void **state);
int show_fixture_close(void **state);
// Ends any earlier show, and begins another.
OfflineMatch *show_fixture_begin(ShowFixture *fixture, OfflineMatchOptions options);

// The shipped show, set by hand, with a ProgressRecorder that sees it whenever profile_fixture_record is
// called.
#pragma once

#include "content/content.h"
#include "game/show.h"
#include "home/home.h"
#include "support/show_stages.h"

typedef struct {
    const Content *content;
    Show show;
    ShowInput input;
    RecorderFixture session;
} ProfileFixture;

typedef struct {
    RoomSetup setup;
    int32_t seat;    // as for recorder_fixture_open
    bool understudy; // is present, as they are whenever the player has their seat
    ProgressOptions progress;
} ProfileFixtureOptions;

// Options that resume `saved` and go on saving in its slot.
ProfileFixtureOptions profile_fixture_resuming(const SavedRun *saved);
// The act has begun, and the recorder has seen it.
ProfileFixture *profile_fixture_open(const Content *content, ProfileFixtureOptions options);
// From the start of an act, as Tansy.
ProfileFixture *profile_fixture_open_act(const Content *content, int32_t act);
// The same, by name.
ProfileFixture *profile_fixture_open_stage(const Content *content, const char *name);
// Returns the medals that were announced.
MedalSet profile_fixture_close(ProfileFixture *fixture);

static inline Tableau *profile_fixture_tableau(ProfileFixture *fixture)
{
    return &fixture->show.stage.tableau;
}

void profile_fixture_record(ProfileFixture *fixture);
// Each tick is seen. Presses and orders in `input` are made once.
void profile_fixture_wait(ProfileFixture *fixture, int32_t ticks);
void profile_fixture_wait_for(ProfileFixture *fixture, Phase phase);

// The first thing of that kind after `index`; the test fails if there is none.
int32_t profile_fixture_thing(ProfileFixture *fixture, ThingKind kind, int32_t index);
// The mark of the first such puppet that is there in a first house, outside any cast.
int32_t profile_fixture_puppet(ProfileFixture *fixture, Behaviour behaviour);
// She comes on there, but keeps her chalk mark.
void profile_fixture_put_tansy(ProfileFixture *fixture, int32_t thing);
// She stands on the next one, and it is seen. Returns it.
int32_t profile_fixture_reach_mark(ProfileFixture *fixture);
// She takes her bow at once, and it is seen.
void profile_fixture_clear_act(ProfileFixture *fixture);
// The same, and on through the scene and any tricks until the next stage is being played.
void profile_fixture_go_on(ProfileFixture *fixture);
// She is put below the stage, and loses a take on the next tick.
void profile_fixture_drop_tansy(ProfileFixture *fixture);

// A player's folder that lasts for one test, and a ProgressRecorder that is shown a room.
#pragma once

#include "base/clock.h"
#include "base/files.h"
#include "content/content.h"
#include "profile/progress_recorder.h"
#include "support/testing.h"

// cmocka fixtures. A test's state is left alone.
int home_create(void **state);
int home_remove(void **state);
// A group's state is the shipped content.
int content_set_up(void **state);
int content_tear_down(void **state);
#define AT_HOME(test) cmocka_unit_test_setup_teardown(test, home_create, home_remove)

void home_put(const char *name, const char *text);
// `source` is under tests/compatibility.
void home_copy(const char *name, const char *source);
// "" if there is no such file.
Path home_text(const char *name);
bool home_has(const char *name);
// No file may then grow past that many bytes, as on a full disk; -1 lifts the limit.
void home_limit_files(long bytes);

// These fail the test if there is a notice.
SavedRun home_slot(const Content *content, int32_t slot);
Bests home_bests(const Content *content);

typedef struct {
    ProgressRecorder *recorder;
    SeatOccupant occupants[SEAT_COUNT];
    Roster roster;
    MedalSet announced;
    Error warning; // the last
} RecorderFixture;

// The player has `seat`, or with SEAT_COUNT both, or with -1 neither. `options.setup` may be NULL.
RecorderFixture recorder_fixture_open(const Content *content, ProgressOptions options, int32_t seat);
void recorder_fixture_update(RecorderFixture *session, const Playlist *playlist, const Tableau *confirmed);
// The test fails if anything was not written.
void recorder_fixture_close(RecorderFixture *session);

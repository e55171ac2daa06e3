// A player's folder that lasts for one test, and a Keeper that is shown a room.
#pragma once

#include "base/clock.h"
#include "base/files.h"
#include "keeps/keeper.h"
#include "support/testing.h"

// cmocka fixtures. A test's state is left alone.
int home_create(void **state);
int home_remove(void **state);
// A group's state is the shipped content.
int content_set_up(void **state);
int content_tear_down(void **state);
#define AT_HOME(test) cmocka_unit_test_setup_teardown(test, home_create, home_remove)

void home_put(const char *name, const char *text);
// From tests/keeps/kept.
void home_put_kept(const char *name, const char *kept_name);
// "" if there is no such file.
Path home_text(const char *name);
bool home_has(const char *name);
// No file may then grow past that many bytes, as on a full disk; -1 lifts the limit.
void home_limit_files(long bytes);

// These fail the test if there is a notice.
SavedRun home_slot(const Content *content, int32_t slot);
Bests home_bests(const Content *content);

typedef struct {
    Keeper *keeper;
    Sitter sitters[SEAT_COUNT];
    Company company;
    MedalSet told;
    Error trouble; // the last
} Viewing;

// The player has `seat`, or with SEAT_COUNT both, or with -1 neither. `options.opening` may be NULL.
Viewing viewing_open(const Content *content, KeeperOptions options, int32_t seat);
void viewing_show(Viewing *viewing, const Programme *programme, const Tableau *confirmed);
// The test fails if anything was not kept.
void viewing_close(Viewing *viewing);

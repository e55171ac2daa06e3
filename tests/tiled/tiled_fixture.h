// A temporary folder in which tests save maps as a maker would, and load them again.
#pragma once

#include "base/paths.h"
#include "content/content.h"
#include "content/stage_load.h"
#include "support/testing.h"

typedef struct {
    Content *content;
    Path folder; // holds the shipped Tiled project
} TiledFixture;

// For cmocka, around a whole group.
int tiled_fixture_open(void **state);
int tiled_fixture_close(void **state);

Path tiled_fixture_path(const TiledFixture *fixture, const char *name);
void tiled_fixture_write(const TiledFixture *fixture, const char *name, const char *text);
// Writes the map as it is, plain or not, and releases it.
void tiled_fixture_write_map(const TiledFixture *fixture, const char *name, json_t *map);
// Fails the test unless that file, and the source that its Level carries, both mean the same as `stage`.
void tiled_fixture_expect(const TiledFixture *fixture, const char *name, const Level *stage);
void tiled_fixture_expect_refusal(const TiledFixture *fixture, const char *name, const char *words);

// The editor without its window: a draft, its file, and a cursor to work on it with.
#pragma once

#include "base/files.h"
#include "content/content.h"
#include "content/stage_check.h"
#include "editor/model/cursor.h"
#include "editor/model/draft_file.h"
#include "editor/model/pieces.h"
#include "support/scratch.h"
#include "support/testing.h"

// Rows of a new stage.
enum { FLOOR = 22, AIR = FLOOR - 1 };

typedef struct {
    Path folder, path;
    Content *content;
    DraftFile file;
    Draft *draft;
    Palette palette;
    Cursor cursor;
    Problems problems;
} ModelFixture;

#define MODEL_TEST(test) cmocka_unit_test_setup_teardown(test, model_fixture_open, model_fixture_close)

// It begins on a new stage, whose file is not yet written.
int model_fixture_open(void **state);
int model_fixture_close(void **state);

void open_file(ModelFixture *fixture, const char *path);
// A new stage, with layers and objects that only Tiled would make.
void open_oddities(ModelFixture *fixture);

// These count in cells.
void drag(ModelFixture *fixture, int32_t x, int32_t y, int32_t to_x, int32_t to_y);
MapObject put(ModelFixture *fixture, const char *name, int32_t x, int32_t y);
void drag_handle(ModelFixture *fixture, HandleKind kind, int32_t across, int32_t down);

MapObject chosen(ModelFixture *fixture);
Tile tile(ModelFixture *fixture, int32_t x, int32_t y);
void assert_playable(ModelFixture *fixture);

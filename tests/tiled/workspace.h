// A temporary folder in which tests save maps as a maker would, and load them again.
#pragma once

#include "base/paths.h"
#include "data/content.h"
#include "data/stage_check.h"
#include "support/testing.h"

typedef struct {
    Content *content;
    Path folder; // holds the shipped Tiled project
} Workspace;

// For cmocka, around a whole group.
int workspace_open(void **state);
int workspace_close(void **state);

Path workspace_path(const Workspace *workspace, const char *name);
void workspace_write(const Workspace *workspace, const char *name, const char *text);
// Writes the map as it is, plain or not, and releases it.
void workspace_write_map(const Workspace *workspace, const char *name, json_t *map);
// Fails the test unless that file, and the source that its Level carries, both mean the same as `stage`.
void workspace_expect(const Workspace *workspace, const char *name, const Level *stage);
void workspace_expect_refusal(const Workspace *workspace, const char *name, const char *words);

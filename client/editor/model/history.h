// Unlimited undo and redo for a JSON document. A change keeps a reference to the node that it replaced, so
// undoing restores that node with everything in it, and pointers to it stay valid.
#pragma once

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct Change Change;

// All zeros is an empty history.
typedef struct {
    Change *changes;
    size_t count, capacity;
    size_t done;  // changes before this are in the document, and the rest can be redone
    Change *open; // the changes of the step in progress
    size_t open_count, open_capacity;
    uint64_t steps_made;
    uint64_t revision;  // goes up whenever the document changes
    bool out_of_memory; // the open step will be rolled back
} History;

void history_free(History *history);

// Each changes the document as part of the open step, and takes ownership of `value`.
// `key` is not copied, so it must be a string constant.
void history_set(History *history, json_t *object, const char *key, json_t *value);
void history_replace(History *history, json_t *array, size_t index, json_t *value);
void history_insert(History *history, json_t *array, size_t index, json_t *value);
void history_remove(History *history, json_t *array, size_t index);

// Closes the open step. False if it changed nothing; the redo steps are then kept.
bool history_commit(History *history);
// Reverts the open step, and leaves no record of it.
void history_rollback(History *history);
// Both roll back an open step first. False if there is nothing to undo or redo.
bool history_undo(History *history);
bool history_redo(History *history);
// Identifies the last step applied to the document; 0 if there is none.
uint64_t history_step(const History *history);

// Changes to a JSON document that can be taken back and made again, without limit. Only the differences are
// kept: the very nodes that were replaced, so that whatever they held comes back with them.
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
    Change *open; // of the step being made
    size_t open_count, open_capacity;
    uint64_t steps_made;
    uint64_t revision;  // goes up whenever the document changes
    bool out_of_memory; // memory ran out, and the open step will be abandoned
} History;

void history_free(History *history);

// Each changes the document as part of the open step, and takes over `value`. `key` must last for ever.
void history_set(History *history, json_t *object, const char *key, json_t *value);
void history_replace(History *history, json_t *array, size_t index, json_t *value);
void history_insert(History *history, json_t *array, size_t index, json_t *value);
void history_remove(History *history, json_t *array, size_t index);

// Closes the open step. False if it changed nothing, and then what could be redone still can.
bool history_commit(History *history);
// Takes the open step back, as if it had never been begun.
void history_abandon(History *history);
// Both abandon an open step first. False if there is no step to take.
bool history_undo(History *history);
bool history_redo(History *history);
// Names the last step that is in the document; 0 if there is none.
uint64_t history_step(const History *history);

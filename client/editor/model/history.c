#include "editor/model/history.h"

#include <stdlib.h>

// A member of an object, or else an element of an array. NULL on either side means that it is absent there.
struct Change {
    json_t *container;
    const char *key;
    size_t index;
    json_t *before, *after;
    uint64_t step;
};

static void release(const Change *change)
{
    json_decref(change->container);
    json_decref(change->before);
    json_decref(change->after);
}

static void apply(const Change *change, const json_t *from, json_t *to)
{
    if (change->key && to)
        json_object_set(change->container, change->key, to);
    else if (change->key)
        json_object_del(change->container, change->key);
    else if (from && to)
        json_array_set(change->container, change->index, to);
    else if (to)
        json_array_insert(change->container, change->index, to);
    else
        json_array_remove(change->container, change->index);
}

static bool reserve(Change **changes, size_t *capacity, size_t needed)
{
    if (needed <= *capacity)
        return true;
    Change *grown = realloc(*changes, 2 * needed * sizeof *grown);
    if (!grown)
        return false;
    *changes = grown;
    *capacity = 2 * needed;
    return true;
}

static void record(History *history, Change change)
{
    json_incref(change.container);
    json_incref(change.before);
    bool no_change =
        !change.container || change.before == change.after || json_equal(change.before, change.after);
    if (no_change || !reserve(&history->open, &history->open_capacity, history->open_count + 1)) {
        history->out_of_memory |= !no_change;
        release(&change);
        return;
    }
    apply(&change, change.before, change.after);
    history->open[history->open_count++] = change;
    history->revision++;
}

// A NULL value is an allocation that failed.
static void record_value(History *history, Change change)
{
    if (change.after)
        record(history, change);
    else
        history->out_of_memory = true;
}

void history_set(History *history, json_t *object, const char *key, json_t *value)
{
    record_value(
        history,
        (Change){.container = object, .key = key, .before = json_object_get(object, key), .after = value});
}

void history_replace(History *history, json_t *array, size_t index, json_t *value)
{
    json_t *before = json_array_get(array, index);
    if (before)
        record_value(history, (Change){.container = array, .index = index, .before = before, .after = value});
    else
        json_decref(value);
}

void history_insert(History *history, json_t *array, size_t index, json_t *value)
{
    record_value(history, (Change){.container = array, .index = index, .after = value});
}

void history_remove(History *history, json_t *array, size_t index)
{
    record(history, (Change){.container = array, .index = index, .before = json_array_get(array, index)});
}

void history_rollback(History *history)
{
    history->revision += history->open_count;
    while (history->open_count > 0) {
        const Change *change = &history->open[--history->open_count];
        apply(change, change->after, change->before);
        release(change);
    }
    history->out_of_memory = false;
}

static void discard_from(History *history, size_t first)
{
    while (history->count > first)
        release(&history->changes[--history->count]);
}

bool history_commit(History *history)
{
    if (history->out_of_memory || history->open_count == 0 ||
        !reserve(&history->changes, &history->capacity, history->done + history->open_count)) {
        history_rollback(history);
        return false;
    }
    discard_from(history, history->done);
    history->steps_made++;
    for (size_t at = 0; at < history->open_count; at++) {
        history->open[at].step = history->steps_made;
        history->changes[history->count++] = history->open[at];
    }
    history->done = history->count;
    history->open_count = 0;
    return true;
}

uint64_t history_step(const History *history)
{
    return history->done ? history->changes[history->done - 1].step : 0;
}

bool history_undo(History *history)
{
    history_rollback(history);
    uint64_t step = history_step(history);
    while (step && history_step(history) == step) {
        const Change *change = &history->changes[--history->done];
        apply(change, change->after, change->before);
        history->revision++;
    }
    return step != 0;
}

bool history_redo(History *history)
{
    history_rollback(history);
    if (history->done == history->count)
        return false;
    uint64_t step = history->changes[history->done].step;
    while (history->done < history->count && history->changes[history->done].step == step) {
        const Change *change = &history->changes[history->done++];
        apply(change, change->before, change->after);
        history->revision++;
    }
    return true;
}

void history_free(History *history)
{
    history_rollback(history);
    discard_from(history, 0);
    free(history->changes);
    free(history->open);
    *history = (History){0};
}

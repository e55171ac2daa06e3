// Things to do, the most urgent first: a binary heap that grows.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int64_t due; // the least comes first
    int32_t subject;
} Entry;

// All zeros is empty.
typedef struct {
    Entry *entries; // entries[0] is the first
    int32_t count, capacity;
} Agenda;

// False if memory ran out.
bool agenda_add(Agenda *agenda, Entry entry);
void agenda_free(Agenda *agenda);

// These two need an entry.
Entry agenda_take(Agenda *agenda);
void agenda_put_off_first(Agenda *agenda, int64_t delay);

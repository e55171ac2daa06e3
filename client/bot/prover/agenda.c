#include "bot/prover/agenda.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 256 };

bool agenda_add(Agenda *agenda, Entry entry)
{
    if (agenda->count == agenda->capacity) {
        int32_t capacity = agenda->capacity ? 2 * agenda->capacity : FIRST_CAPACITY;
        Entry *entries = realloc(agenda->entries, (size_t)capacity * sizeof *entries);
        if (!entries)
            return false;
        agenda->entries = entries;
        agenda->capacity = capacity;
    }
    int32_t place = agenda->count++;
    for (; place > 0 && agenda->entries[(place - 1) / 2].due > entry.due; place = (place - 1) / 2)
        agenda->entries[place] = agenda->entries[(place - 1) / 2];
    agenda->entries[place] = entry;
    return true;
}

void agenda_free(Agenda *agenda)
{
    free(agenda->entries);
    *agenda = (Agenda){0};
}

static void replace_first(Agenda *agenda, Entry entry)
{
    Entry *entries = agenda->entries;
    int32_t place = 0;
    for (int32_t child = 1; child < agenda->count; child = 2 * place + 1) {
        if (child + 1 < agenda->count && entries[child + 1].due < entries[child].due)
            child++;
        if (entries[child].due >= entry.due)
            break;
        entries[place] = entries[child];
        place = child;
    }
    entries[place] = entry;
}

Entry agenda_take(Agenda *agenda)
{
    Entry first = agenda->entries[0];
    agenda->count--;
    replace_first(agenda, agenda->entries[agenda->count]);
    return first;
}

void agenda_put_off_first(Agenda *agenda, int64_t delay)
{
    replace_first(agenda, (Entry){agenda->entries[0].due + delay, agenda->entries[0].subject});
}

#include "local/scribe.h"

#include "base/threads.h"
#include "base/words.h"

#include <stdlib.h>
#include <string.h>

enum { TROUBLE_CAP = 8 };

struct Scribe {
    const Content *content;
    SavesOwner owner;
    Thread *thread;
    Error faults[ENTRY_COUNT]; // the thread's own, until it has ended

    Monitor *lock; // over the rest
    bool rung, dismissed;
    Ledger ledger;
    Error troubles[TROUBLE_CAP];
    int32_t noted, told;
};

void scribe_note(Scribe *scribe, const Error *trouble)
{
    monitor_enter(scribe->lock);
    const Error *previous = &scribe->troubles[(scribe->noted + TROUBLE_CAP - 1) % TROUBLE_CAP];
    if (trouble->text[0] && strcmp(trouble->text, previous->text) != 0 &&
        scribe->noted - scribe->told < TROUBLE_CAP)
        scribe->troubles[scribe->noted++ % TROUBLE_CAP] = *trouble;
    monitor_leave(scribe->lock);
}

bool scribe_trouble(Scribe *scribe, Error *trouble)
{
    monitor_enter(scribe->lock);
    bool any = scribe->told < scribe->noted;
    if (any)
        *trouble = scribe->troubles[scribe->told++ % TROUBLE_CAP];
    monitor_leave(scribe->lock);
    return any;
}

static bool write_entry(const Scribe *scribe, const Ledger *ledger, Entry entry, Error *notice, Error *fault)
{
    Error cause = {0};
    switch (entry) {
    case ENTRY_SAVE:
        return saved_run_write(scribe->content, scribe->owner, &ledger->save, notice, &cause) ||
               error_set(fault, TR("The run was not saved: %s"), cause.text);
    case ENTRY_RESULTS:
        return bests_add(scribe->content, scribe->owner, &ledger->results, notice, &cause) ||
               error_set(fault, TR("The best results were not saved: %s"), cause.text);
    case ENTRY_MEDALS:
        return medals_add(ledger->medals, notice, &cause) ||
               error_set(fault, TR("The medals were not saved: %s"), cause.text);
    default:
        return shelf_label(scribe->owner, &ledger->reel, &ledger->label, notice, &cause) ||
               error_set(fault, TR("The replay was not listed: %s"), cause.text);
    }
}

static void write_ledger(Scribe *scribe, const Ledger *ledger)
{
    for (Entry entry = 0; entry < ENTRY_COUNT; entry++) {
        Error *held = &scribe->faults[entry];
        if (!ledger->due[entry] && !held->text[0])
            continue;
        Error notice = {0};
        Error fault = {0};
        if (write_entry(scribe, ledger, entry, &notice, &fault))
            scribe_note(scribe, &notice);
        else if (strcmp(fault.text, held->text) != 0)
            scribe_note(scribe, &fault);
        *held = fault;
    }
}

static void work(void *context)
{
    Scribe *scribe = context;
    for (bool last = false; !last;) {
        monitor_enter(scribe->lock);
        while (!scribe->rung && !scribe->dismissed)
            monitor_wait(scribe->lock);
        Ledger ledger = scribe->ledger;
        memset(scribe->ledger.due, 0, sizeof scribe->ledger.due);
        scribe->rung = false;
        last = scribe->dismissed;
        monitor_leave(scribe->lock);
        write_ledger(scribe, &ledger);
    }
}

static void scribe_free(Scribe *scribe)
{
    monitor_destroy(scribe->lock);
    free(scribe);
}

Scribe *scribe_hire(const Content *content, SavesOwner owner, Error *error)
{
    Scribe *scribe = calloc(1, sizeof *scribe);
    if (!scribe) {
        error_set(error, TR("out of memory"));
        return NULL;
    }
    scribe->content = content;
    scribe->owner = owner;
    scribe->lock = monitor_create();
    scribe->thread = scribe->lock ? thread_start(work, scribe) : NULL;
    if (scribe->thread)
        return scribe;
    error_set(error, TR("cannot start a thread"));
    scribe_free(scribe);
    return NULL;
}

bool scribe_dismiss(Scribe *scribe, Error *error)
{
    monitor_enter(scribe->lock);
    scribe->dismissed = true;
    monitor_wake_all(scribe->lock);
    monitor_leave(scribe->lock);
    thread_join(scribe->thread);
    bool written = true;
    for (Entry entry = 0; written && entry < ENTRY_COUNT; entry++)
        if (scribe->faults[entry].text[0])
            written = error_set(error, "%s", scribe->faults[entry].text);
    scribe_free(scribe);
    return written;
}

void scribe_hand(Scribe *scribe, Ledger *ledger)
{
    if (!memchr(ledger->due, true, sizeof ledger->due))
        return;
    monitor_enter(scribe->lock);
    for (Entry entry = 0; entry < ENTRY_COUNT; entry++)
        ledger->due[entry] |= scribe->ledger.due[entry];
    scribe->ledger = *ledger;
    scribe->rung = true;
    monitor_wake_all(scribe->lock);
    monitor_leave(scribe->lock);
    memset(ledger->due, 0, sizeof ledger->due);
}

#include "keeps/ledger_writer.h"

#include "base/threads.h"
#include "base/words.h"

#include <stdlib.h>
#include <string.h>

enum { TROUBLE_CAP = 8 };

struct LedgerWriter {
    const Content *content;
    SavesOwner owner;
    Thread *thread;
    Error faults[ENTRY_COUNT]; // the thread's own, until it has ended

    Monitor *lock; // over the rest
    bool handed, finishing;
    Ledger ledger;
    Error troubles[TROUBLE_CAP];
    int32_t noted, told;
};

void ledger_writer_note(LedgerWriter *writer, const Error *trouble)
{
    monitor_enter(writer->lock);
    const Error *previous = &writer->troubles[(writer->noted + TROUBLE_CAP - 1) % TROUBLE_CAP];
    if (trouble->text[0] && strcmp(trouble->text, previous->text) != 0 &&
        writer->noted - writer->told < TROUBLE_CAP)
        writer->troubles[writer->noted++ % TROUBLE_CAP] = *trouble;
    monitor_leave(writer->lock);
}

bool ledger_writer_trouble(LedgerWriter *writer, Error *trouble)
{
    monitor_enter(writer->lock);
    bool any = writer->told < writer->noted;
    if (any)
        *trouble = writer->troubles[writer->told++ % TROUBLE_CAP];
    monitor_leave(writer->lock);
    return any;
}

static bool write_entry(const LedgerWriter *writer, const Ledger *ledger, Entry entry, Error *notice,
                        Error *fault)
{
    Error cause = {0};
    switch (entry) {
    case ENTRY_SAVE:
        return saved_run_write(writer->content, writer->owner, &ledger->save, notice, &cause) ||
               error_set(fault, TR("The run was not saved: %s"), cause.text);
    case ENTRY_RESULTS:
        return bests_add(writer->content, writer->owner, &ledger->results, notice, &cause) ||
               error_set(fault, TR("The best results were not saved: %s"), cause.text);
    case ENTRY_MEDALS:
        return medals_add(ledger->medals, notice, &cause) ||
               error_set(fault, TR("The medals were not saved: %s"), cause.text);
    default:
        return shelf_label(writer->owner, &ledger->reel, &ledger->label, notice, &cause) ||
               error_set(fault, TR("The replay was not listed: %s"), cause.text);
    }
}

static void write_ledger(LedgerWriter *writer, const Ledger *ledger)
{
    for (Entry entry = 0; entry < ENTRY_COUNT; entry++) {
        Error *held = &writer->faults[entry];
        if (!ledger->due[entry] && !held->text[0])
            continue;
        Error notice = {0};
        Error fault = {0};
        if (write_entry(writer, ledger, entry, &notice, &fault))
            ledger_writer_note(writer, &notice);
        else if (strcmp(fault.text, held->text) != 0)
            ledger_writer_note(writer, &fault);
        *held = fault;
    }
}

static void work(void *context)
{
    LedgerWriter *writer = context;
    for (bool last = false; !last;) {
        monitor_enter(writer->lock);
        while (!writer->handed && !writer->finishing)
            monitor_wait(writer->lock);
        Ledger ledger = writer->ledger;
        memset(writer->ledger.due, 0, sizeof writer->ledger.due);
        writer->handed = false;
        last = writer->finishing;
        monitor_leave(writer->lock);
        write_ledger(writer, &ledger);
    }
}

static void ledger_writer_free(LedgerWriter *writer)
{
    monitor_destroy(writer->lock);
    free(writer);
}

LedgerWriter *ledger_writer_start(const Content *content, SavesOwner owner, Error *error)
{
    LedgerWriter *writer = calloc(1, sizeof *writer);
    if (!writer) {
        error_set(error, TR("out of memory"));
        return NULL;
    }
    writer->content = content;
    writer->owner = owner;
    writer->lock = monitor_create();
    writer->thread = writer->lock ? thread_start(work, writer) : NULL;
    if (writer->thread)
        return writer;
    error_set(error, TR("cannot start a thread"));
    ledger_writer_free(writer);
    return NULL;
}

bool ledger_writer_finish(LedgerWriter *writer, Error *error)
{
    monitor_enter(writer->lock);
    writer->finishing = true;
    monitor_wake_all(writer->lock);
    monitor_leave(writer->lock);
    thread_join(writer->thread);
    bool written = true;
    for (Entry entry = 0; written && entry < ENTRY_COUNT; entry++)
        if (writer->faults[entry].text[0])
            written = error_set(error, "%s", writer->faults[entry].text);
    ledger_writer_free(writer);
    return written;
}

void ledger_writer_hand(LedgerWriter *writer, Ledger *ledger)
{
    if (!memchr(ledger->due, true, sizeof ledger->due))
        return;
    monitor_enter(writer->lock);
    for (Entry entry = 0; entry < ENTRY_COUNT; entry++)
        ledger->due[entry] |= writer->ledger.due[entry];
    writer->ledger = *ledger;
    writer->handed = true;
    monitor_wake_all(writer->lock);
    monitor_leave(writer->lock);
    memset(ledger->due, 0, sizeof ledger->due);
}

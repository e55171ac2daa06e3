#include "profile/profile_writer.h"

#include "base/threads.h"
#include "base/translation.h"

#include <stdlib.h>
#include <string.h>

enum { TROUBLE_CAP = 8 };

struct ProfileWriter {
    const Content *content;
    ProfileOwner owner;
    Thread *thread;
    Error faults[PROFILE_FILE_COUNT]; // the thread's own, until it has ended

    Monitor *lock; // over the rest
    bool handed, finishing;
    ProfileChanges changes;
    Error troubles[TROUBLE_CAP];
    int32_t noted, told;
};

void profile_writer_warn(ProfileWriter *writer, const Error *trouble)
{
    monitor_enter(writer->lock);
    const Error *previous = &writer->troubles[(writer->noted + TROUBLE_CAP - 1) % TROUBLE_CAP];
    if (trouble->text[0] && strcmp(trouble->text, previous->text) != 0 &&
        writer->noted - writer->told < TROUBLE_CAP)
        writer->troubles[writer->noted++ % TROUBLE_CAP] = *trouble;
    monitor_leave(writer->lock);
}

bool profile_writer_next_warning(ProfileWriter *writer, Error *trouble)
{
    monitor_enter(writer->lock);
    bool any = writer->told < writer->noted;
    if (any)
        *trouble = writer->troubles[writer->told++ % TROUBLE_CAP];
    monitor_leave(writer->lock);
    return any;
}

static bool write_entry(const ProfileWriter *writer, const ProfileChanges *changes, ProfileFile entry,
                        Error *notice, Error *fault)
{
    Error cause = {0};
    switch (entry) {
    case PROFILE_FILE_SAVE:
        return save_file_write(writer->content, writer->owner, &changes->save, notice, &cause) ||
               error_set(fault, TR("The run was not saved: %s"), cause.text);
    case PROFILE_FILE_BESTS:
        return bests_add(writer->content, writer->owner, &changes->results, notice, &cause) ||
               error_set(fault, TR("The best results were not saved: %s"), cause.text);
    case PROFILE_FILE_MEDALS:
        return medals_add(changes->medals, notice, &cause) ||
               error_set(fault, TR("The medals were not saved: %s"), cause.text);
    default:
        return replay_list_add(writer->owner, &changes->reel, &changes->label, notice, &cause) ||
               error_set(fault, TR("The replay was not listed: %s"), cause.text);
    }
}

static void write_ledger(ProfileWriter *writer, const ProfileChanges *changes)
{
    for (ProfileFile entry = 0; entry < PROFILE_FILE_COUNT; entry++) {
        Error *held = &writer->faults[entry];
        if (!changes->due[entry] && !held->text[0])
            continue;
        Error notice = {0};
        Error fault = {0};
        if (write_entry(writer, changes, entry, &notice, &fault))
            profile_writer_warn(writer, &notice);
        else if (strcmp(fault.text, held->text) != 0)
            profile_writer_warn(writer, &fault);
        *held = fault;
    }
}

static void work(void *context)
{
    ProfileWriter *writer = context;
    for (bool last = false; !last;) {
        monitor_enter(writer->lock);
        while (!writer->handed && !writer->finishing)
            monitor_wait(writer->lock);
        ProfileChanges changes = writer->changes;
        memset(writer->changes.due, 0, sizeof writer->changes.due);
        writer->handed = false;
        last = writer->finishing;
        monitor_leave(writer->lock);
        write_ledger(writer, &changes);
    }
}

static void profile_writer_free(ProfileWriter *writer)
{
    monitor_destroy(writer->lock);
    free(writer);
}

ProfileWriter *profile_writer_start(const Content *content, ProfileOwner owner, Error *error)
{
    ProfileWriter *writer = calloc(1, sizeof *writer);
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
    profile_writer_free(writer);
    return NULL;
}

bool profile_writer_finish(ProfileWriter *writer, Error *error)
{
    monitor_enter(writer->lock);
    writer->finishing = true;
    monitor_wake_all(writer->lock);
    monitor_leave(writer->lock);
    thread_join(writer->thread);
    bool written = true;
    for (ProfileFile entry = 0; written && entry < PROFILE_FILE_COUNT; entry++)
        if (writer->faults[entry].text[0])
            written = error_set(error, "%s", writer->faults[entry].text);
    profile_writer_free(writer);
    return written;
}

void profile_writer_submit(ProfileWriter *writer, ProfileChanges *changes)
{
    if (!memchr(changes->due, true, sizeof changes->due))
        return;
    monitor_enter(writer->lock);
    for (ProfileFile entry = 0; entry < PROFILE_FILE_COUNT; entry++)
        changes->due[entry] |= writer->changes.due[entry];
    writer->changes = *changes;
    writer->handed = true;
    monitor_wake_all(writer->lock);
    monitor_leave(writer->lock);
    memset(changes->due, 0, sizeof changes->due);
}

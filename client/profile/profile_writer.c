#include "profile/profile_writer.h"

#include "base/threads.h"
#include "base/translation.h"

#include <stdlib.h>
#include <string.h>

enum { WARNING_CAP = 8 };

struct ProfileWriter {
    Thread *thread; // or NULL
    // The thread's own, until it has ended.
    SaveSlots slots;
    Error faults[PROFILE_FILE_COUNT];

    Monitor *lock; // over the rest
    bool submitted, finishing;
    ProfileChanges changes;
    Error warnings[WARNING_CAP];
    int32_t warnings_added, warnings_taken;
};

void profile_writer_warn(ProfileWriter *writer, const Error *warning)
{
    monitor_enter(writer->lock);
    const Error *previous = &writer->warnings[(writer->warnings_added + WARNING_CAP - 1) % WARNING_CAP];
    if (warning->text[0] && strcmp(warning->text, previous->text) != 0 &&
        writer->warnings_added - writer->warnings_taken < WARNING_CAP)
        writer->warnings[writer->warnings_added++ % WARNING_CAP] = *warning;
    monitor_leave(writer->lock);
}

bool profile_writer_next_warning(ProfileWriter *writer, Error *warning)
{
    monitor_enter(writer->lock);
    bool any = writer->warnings_taken < writer->warnings_added;
    if (any)
        *warning = writer->warnings[writer->warnings_taken++ % WARNING_CAP];
    monitor_leave(writer->lock);
    return any;
}

static bool write_file(ProfileWriter *writer, const ProfileChanges *changes, ProfileFile file, Error *notice,
                       Error *fault)
{
    Error cause = {0};
    switch (file) {
    case PROFILE_FILE_SAVE:
        return save_slots_write(&writer->slots, &changes->save, changes->save_role, notice, &cause) ||
               error_set(fault, TR("The run was not saved: %s"), cause.text);
    case PROFILE_FILE_BESTS:
        return bests_add(writer->slots.content, writer->slots.owner, &changes->results, notice, &cause) ||
               error_set(fault, TR("The best results were not saved: %s"), cause.text);
    case PROFILE_FILE_MEDALS:
        return medals_add(changes->medals, notice, &cause) ||
               error_set(fault, TR("The medals were not saved: %s"), cause.text);
    case PROFILE_FILE_COLLECTION:
        return collection_add(writer->slots.content, writer->slots.owner, &changes->collection, notice,
                              &cause) ||
               error_set(fault, TR("The stars and pages were not saved: %s"), cause.text);
    default:
        return replay_list_add(writer->slots.owner, &changes->replay_name, &changes->replay_summary, notice,
                               &cause) ||
               error_set(fault, TR("The replay was not listed: %s"), cause.text);
    }
}

static void write_changes(ProfileWriter *writer, const ProfileChanges *changes)
{
    for (ProfileFile file = 0; file < PROFILE_FILE_COUNT; file++) {
        Error *last_fault = &writer->faults[file];
        if (!changes->due[file] && !last_fault->text[0])
            continue;
        Error notice = {0};
        Error fault = {0};
        if (write_file(writer, changes, file, &notice, &fault))
            profile_writer_warn(writer, &notice);
        else if (strcmp(fault.text, last_fault->text) != 0)
            profile_writer_warn(writer, &fault);
        *last_fault = fault;
    }
}

static void run_thread(void *context)
{
    ProfileWriter *writer = context;
    for (bool last = false; !last;) {
        monitor_enter(writer->lock);
        while (!writer->submitted && !writer->finishing)
            monitor_wait(writer->lock);
        ProfileChanges changes = writer->changes;
        memset(writer->changes.due, 0, sizeof writer->changes.due);
        writer->submitted = false;
        last = writer->finishing;
        monitor_leave(writer->lock);
        write_changes(writer, &changes);
    }
}

ProfileWriter *profile_writer_start(const SaveSlots *slots)
{
    ProfileWriter *writer = calloc(1, sizeof *writer);
    if (!writer)
        return NULL;
    writer->slots = *slots;
    writer->lock = monitor_create();
    if (!writer->lock) {
        free(writer);
        return NULL;
    }
    writer->thread = thread_start(run_thread, writer);
    return writer;
}

bool profile_writer_finish(ProfileWriter *writer, Error *error)
{
    if (writer->thread) {
        monitor_enter(writer->lock);
        writer->finishing = true;
        monitor_wake_all(writer->lock);
        monitor_leave(writer->lock);
        thread_join(writer->thread);
    } else {
        write_changes(writer, &writer->changes);
    }
    bool written = true;
    for (ProfileFile file = 0; written && file < PROFILE_FILE_COUNT; file++)
        if (writer->faults[file].text[0])
            written = error_set(error, "%s", writer->faults[file].text);
    monitor_destroy(writer->lock);
    free(writer);
    return written;
}

void profile_writer_submit(ProfileWriter *writer, ProfileChanges *changes)
{
    if (!memchr(changes->due, true, sizeof changes->due))
        return;
    monitor_enter(writer->lock);
    for (ProfileFile file = 0; file < PROFILE_FILE_COUNT; file++)
        changes->due[file] |= writer->changes.due[file];
    writer->changes = *changes;
    writer->submitted = true;
    monitor_wake_all(writer->lock);
    monitor_leave(writer->lock);
    memset(changes->due, 0, sizeof changes->due);
    if (!writer->thread) {
        write_changes(writer, &writer->changes);
        memset(writer->changes.due, 0, sizeof writer->changes.due);
    }
}

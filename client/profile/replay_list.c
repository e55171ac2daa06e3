#include "profile/replay_list.h"

#include "base/clock.h"
#include "base/disk.h"
#include "base/stored_file.h"
#include "base/text.h"
#include "base/translation.h"
#include "replay/replay.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { REPLAY_LIST_VERSION = 1, RECORDING_SECONDS = 60, NUMBER_CAP = 100 };

#define EXTENSION ".replay"

static const char *const OUTCOME_KEYS[OUTCOME_COUNT] = {"quit", "won", "out-of-takes", "curtain"};

Path replay_list_path(ProfileOwner owner, const ReplayName *replay)
{
    return profile_path(owner, path_format("replays/%s" EXTENSION, replay->text).text);
}

bool replay_list_reserve(ProfileOwner owner, ReplayName *replay, Error *error)
{
    Path folder = profile_path(owner, "replays");
    if (!folder_make(folder.text, error))
        return false;
    Date moment = clock_date(time(NULL), ZONE_LOCAL, "%Y-%m-%d-%H%M%S");
    for (int number = 1; number < NUMBER_CAP; number++) {
        snprintf(replay->text, sizeof replay->text, "%.17s-%02d", moment.text, number);
        FILE *file = fopen(replay_list_path(owner, replay).text, "wbx");
        if (file) {
            fclose(file);
            return true;
        }
        if (errno != EEXIST)
            break;
    }
    *replay = (ReplayName){0};
    return error_from_system(error, folder.text);
}

ReplayName replay_list_last_continuation(ProfileOwner owner, const ReplayName *first)
{
    ReplayName last = *first;
    for (int number = 2; number < NUMBER_CAP; number++) {
        ReplayName next;
        snprintf(next.text, sizeof next.text, "%.20s-%hhu", first->text, (unsigned char)number);
        if (!file_exists(replay_list_path(owner, &next).text))
            break;
        last = next;
    }
    return last;
}

static void read_name(const Fields *fields, const char *key, char name[DISPLAY_NAME_SIZE])
{
    const char *text = fields_text(fields, key);
    snprintf(name, DISPLAY_NAME_SIZE, "%s",
             strlen(text) < DISPLAY_NAME_SIZE && display_name_is_valid(text) ? text : "");
}

static ReplaySummary summary_from_json(const Fields *fields)
{
    ReplaySummary summary = {0};
    read_name(fields, "stage", summary.stage);
    for (int role = 0; role < SEAT_COUNT; role++)
        read_name(fields, ROLE_NAMES[role], summary.names[role]);
    summary.role = fields_choice(fields, "seat", ROLE_NAMES, ROLE_COUNT);
    summary.outcome = fields_choice(fields, "outcome", OUTCOME_KEYS, OUTCOME_COUNT);
    summary.applause = fields_int(fields, "applause", 0, INT32_MAX);
    summary.ticks = fields_int(fields, "ticks", 0, INT32_MAX);
    summary.is_duel = fields_has(fields, "rounds_won");
    summary.rounds[0] = fields_int_or(fields, "rounds_won", 0, INT32_MAX, 0);
    summary.rounds[1] = fields_int_or(fields, "rounds_lost", 0, INT32_MAX, 0);
    return summary;
}

static json_t *name_to_json(const char *name)
{
    return json_string(display_name_is_valid(name) ? name : "");
}

static json_t *summary_to_json(const ReplaySummary *summary)
{
    json_t *json =
        json_pack("{s:o,s:o,s:o,s:s,s:s,s:i,s:i}", "stage", name_to_json(summary->stage),
                  ROLE_NAMES[ROLE_HERO], name_to_json(summary->names[ROLE_HERO]), ROLE_NAMES[ROLE_UNDERSTUDY],
                  name_to_json(summary->names[ROLE_UNDERSTUDY]), "seat", ROLE_NAMES[summary->role], "outcome",
                  OUTCOME_KEYS[summary->outcome], "applause", summary->applause, "ticks", summary->ticks);
    if (summary->is_duel)
        json_object_update_new(json, json_pack("{s:i,s:i}", "rounds_won", summary->rounds[0], "rounds_lost",
                                               summary->rounds[1]));
    return json;
}

static void read_summaries(const Fields *file, void *into)
{
    ReplayList *list = into;
    Fields summaries = fields_child(file, "replays");
    for (int32_t at = 0; at < list->count; at++) {
        ReplayListEntry *entry = &list->entries[at];
        entry->summary = (ReplaySummary){0};
        entry->sequence = 0;
        if (!fields_has(&summaries, entry->name.text))
            continue;
        Fields fields = fields_child(&summaries, entry->name.text);
        entry->summary = summary_from_json(&fields);
        entry->sequence = fields_int_or(&fields, "sequence", 1, INT32_MAX, 0);
    }
}

static int newest_first(const void *one, const void *other)
{
    const ReplayListEntry *a = one;
    const ReplayListEntry *b = other;
    return a->modified_seconds != b->modified_seconds ? (a->modified_seconds < b->modified_seconds ? 1 : -1)
                                                      : strcmp(b->path.text, a->path.text);
}

// Only what the game named is ever pruned or set aside. Whatever else lies there is the player's.
static bool is_our_name(const char *name, size_t length)
{
    static const char SHAPE[] = "0000-00-00-000000-00";
    if (length < strlen(SHAPE) || strspn(name, "0123456789-") != length)
        return false;
    for (size_t at = 0; SHAPE[at]; at++)
        if ((SHAPE[at] == '-') != (name[at] == '-'))
            return false;
    return true;
}

static bool list_file(const char *path, const char *name, void *context)
{
    ReplayList *list = context;
    DiskEntry entry = disk_entry(path);
    if (!text_ends_with(name, EXTENSION) || entry.kind != DISK_FILE)
        return true;
    ReplayListEntry *grown = realloc(list->entries, (size_t)(list->count + 1) * sizeof *grown);
    if (!grown)
        return false;
    list->entries = grown;
    ReplayListEntry *replay = &grown[list->count++];
    *replay = (ReplayListEntry){.path = path_format("%s", path),
                                .modified_seconds = entry.modified_seconds,
                                .empty = entry.size == 0};
    size_t stem = strlen(name) - strlen(EXTENSION);
    if (stem < sizeof replay->name.text && is_our_name(name, stem))
        memcpy(replay->name.text, name, stem);
    return true;
}

static void list_files(ProfileOwner owner, ReplayList *list)
{
    *list = (ReplayList){0};
    folder_walk(profile_path(owner, "replays").text, list_file, list, &(Error){""});
    if (list->entries)
        qsort(list->entries, (size_t)list->count, sizeof(ReplayListEntry), newest_first);
}

static void mark_best(const ReplayName *name, void *context)
{
    ReplayList *list = context;
    for (int32_t at = 0; at < list->count; at++)
        list->entries[at].shows_best |= strcmp(list->entries[at].name.text, name->text) == 0;
}

static void open_summaries(StoredFile *file, ProfileOwner owner, StoredPurpose purpose, ReplayList *list)
{
    if (!stored_open_json(file, profile_path(owner, "replays/shelf.json").text, purpose, REPLAY_LIST_VERSION,
                          read_summaries, list)) {
        file->root = json_pack("{s:i,s:{}}", "version", REPLAY_LIST_VERSION, "replays");
        Error ignored = {""};
        Fields empty = fields_of(file->root, &ignored, "%s", file->path.text);
        read_summaries(&empty, list);
    }
    if (file->notice.text[0])
        list->notice = file->notice;
}

void replay_list_load(ProfileOwner owner, ReplayList *list)
{
    list_files(owner, list);
    bests_visit_replays(owner, (ReplayVisitor){mark_best, list}, &list->notice);
    StoredFile file;
    open_summaries(&file, owner, STORED_TO_READ, list);
    stored_close(&file);
}

void replay_list_free(ReplayList *list)
{
    free(list->entries);
    *list = (ReplayList){0};
}

// Not by file date, which a wrong clock or a sync tool can change. Replays from before there were sequence
// numbers go by the date in their names.
static int last_played_first(const void *one, const void *other)
{
    const ReplayListEntry *a = one;
    const ReplayListEntry *b = other;
    return a->sequence != b->sequence ? (a->sequence < b->sequence ? 1 : -1)
                                      : strcmp(b->name.text, a->name.text);
}

static bool recently_written(const ReplayListEntry *replay)
{
    int64_t now = time(NULL);
    return replay->modified_seconds >= now - RECORDING_SECONDS &&
           replay->modified_seconds <= now + RECORDING_SECONDS;
}

static int32_t next_sequence(const ReplayList *list)
{
    int32_t last = 0;
    for (int32_t at = 0; at < list->count; at++)
        last = max_i32(last, list->entries[at].sequence);
    return last + (last < INT32_MAX);
}

static void prune(ReplayList *list, const ReplayName *own, int32_t own_sequence, json_t *summaries)
{
    for (int32_t at = 0; at < list->count; at++) {
        ReplayListEntry *replay = &list->entries[at];
        // Another copy of the game may have begun one, and not listed it yet.
        bool beginning = !json_object_get(summaries, replay->name.text) && recently_written(replay);
        if (beginning || strcmp(replay->name.text, own->text) == 0)
            replay->sequence = own_sequence;
    }
    if (list->entries)
        qsort(list->entries, (size_t)list->count, sizeof *list->entries, last_played_first);
    for (int32_t at = 0, kept = 0; at < list->count; at++) {
        const ReplayListEntry *replay = &list->entries[at];
        if (replay->name.text[0] && !replay->shows_best && ++kept > REPLAY_LIST_KEPT &&
            strcmp(replay->name.text, own->text) != 0 && !replay_is_newer(replay->path.text) &&
            remove(replay->path.text) == 0)
            json_object_del(summaries, replay->name.text);
    }
}

bool replay_list_add(ProfileOwner owner, const ReplayName *replay, const ReplaySummary *summary,
                     Error *notice, Error *error)
{
    ReplayList list;
    list_files(owner, &list);
    bool knows_bests = bests_visit_replays(owner, (ReplayVisitor){mark_best, &list}, &list.notice);
    StoredFile file;
    open_summaries(&file, owner, STORED_TO_CHANGE, &list);
    json_t *summaries = json_object_get(file.root, "replays");
    json_t *entry = summary_to_json(summary);
    int32_t sequence = next_sequence(&list);
    json_object_set_new(entry, "sequence", json_integer(sequence));
    json_object_set_new(summaries, replay->text, entry);
    if (knows_bests && file.state != STORED_NEWER)
        prune(&list, replay, sequence, summaries);
    bool written = stored_write_json(&file, json_incref(file.root), error);
    stored_close(&file);
    *notice = list.notice;
    replay_list_free(&list);
    return written;
}

void replay_list_set_aside(const ReplayListEntry *replay, Error *cause)
{
    // Another copy of the game may only have begun to record it.
    bool settled = !recently_written(replay);
    Path aside = path_format("%s.unread-1", replay->path.text);
    Error fault = *cause;
    if (replay->name.text[0] && settled && !replay_is_newer(replay->path.text) && !file_exists(aside.text) &&
        disk_rename(replay->path.text, aside.text))
        error_set(cause, TR("A damaged file was set aside as %s. %s"), path_name(aside.text), fault.text);
}

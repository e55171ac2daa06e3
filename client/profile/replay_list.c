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

#define ENDING ".replay"

static const char *const OUTCOME_KEYS[OUTCOME_COUNT] = {"quit", "won", "out-of-takes", "curtain"};

Path replay_list_path(ProfileOwner owner, const ReplayName *reel)
{
    return profile_path(owner, path_format("replays/%s" ENDING, reel->text).text);
}

bool replay_list_reserve(ProfileOwner owner, ReplayName *reel, Error *error)
{
    Path folder = profile_path(owner, "replays");
    if (!folder_make(folder.text, error))
        return false;
    Date moment = clock_date(time(NULL), ZONE_LOCAL, "%Y-%m-%d-%H%M%S");
    for (int number = 1; number < NUMBER_CAP; number++) {
        snprintf(reel->text, sizeof reel->text, "%.17s-%02d", moment.text, number);
        FILE *file = fopen(replay_list_path(owner, reel).text, "wbx");
        if (file) {
            fclose(file);
            return true;
        }
        if (errno != EEXIST)
            break;
    }
    *reel = (ReplayName){0};
    return error_from_system(error, folder.text);
}

ReplayName replay_list_last_continuation(ProfileOwner owner, const ReplayName *first)
{
    ReplayName last = *first;
    for (int number = 2; number < NUMBER_CAP; number++) {
        ReplayName sequel;
        snprintf(sequel.text, sizeof sequel.text, "%.20s-%hhu", first->text, (unsigned char)number);
        if (!file_exists(replay_list_path(owner, &sequel).text))
            break;
        last = sequel;
    }
    return last;
}

static void read_words(const Fields *fields, const char *key, char words[DISPLAY_NAME_SIZE])
{
    const char *text = fields_text(fields, key);
    snprintf(words, DISPLAY_NAME_SIZE, "%s",
             strlen(text) < DISPLAY_NAME_SIZE && display_name_is_valid(text) ? text : "");
}

static ReplaySummary label_from_json(const Fields *labels, const char *key)
{
    ReplaySummary label = {0};
    if (!fields_has(labels, key))
        return label;
    Fields fields = fields_child(labels, key);
    read_words(&fields, "stage", label.stage);
    for (int role = 0; role < SEAT_COUNT; role++)
        read_words(&fields, ROLE_NAMES[role], label.names[role]);
    label.role = fields_choice(&fields, "seat", ROLE_NAMES, ROLE_COUNT);
    label.outcome = fields_choice(&fields, "outcome", OUTCOME_KEYS, OUTCOME_COUNT);
    label.applause = fields_int(&fields, "applause", 0, INT32_MAX);
    label.ticks = fields_int(&fields, "ticks", 0, INT32_MAX);
    return label;
}

static json_t *words_to_json(const char *words)
{
    return json_string(display_name_is_valid(words) ? words : "");
}

static json_t *label_to_json(const ReplaySummary *label)
{
    return json_pack("{s:o,s:o,s:o,s:s,s:s,s:i,s:i}", "stage", words_to_json(label->stage),
                     ROLE_NAMES[ROLE_HERO], words_to_json(label->names[ROLE_HERO]),
                     ROLE_NAMES[ROLE_UNDERSTUDY], words_to_json(label->names[ROLE_UNDERSTUDY]), "seat",
                     ROLE_NAMES[label->role], "outcome", OUTCOME_KEYS[label->outcome], "applause",
                     label->applause, "ticks", label->ticks);
}

static void read_labels(const Fields *file, void *into)
{
    ReplayList *list = into;
    Fields labels = fields_child(file, "replays");
    for (int32_t at = 0; at < list->count; at++)
        list->entries[at].summary = label_from_json(&labels, list->entries[at].name.text);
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
    if (!text_ends_with(name, ENDING) || entry.kind != DISK_FILE)
        return true;
    ReplayListEntry *reels = realloc(list->entries, (size_t)(list->count + 1) * sizeof *reels);
    if (!reels)
        return false;
    list->entries = reels;
    ReplayListEntry *reel = &reels[list->count++];
    *reel = (ReplayListEntry){.path = path_format("%s", path),
                              .modified_seconds = entry.modified_seconds,
                              .empty = entry.size == 0};
    size_t stem = strlen(name) - strlen(ENDING);
    if (stem < sizeof reel->name.text && is_our_name(name, stem))
        memcpy(reel->name.text, name, stem);
    return true;
}

static void list_files(ProfileOwner owner, ReplayList *list)
{
    *list = (ReplayList){0};
    folder_walk(profile_path(owner, "replays").text, list_file, list, &(Error){""});
    if (list->entries)
        qsort(list->entries, (size_t)list->count, sizeof(ReplayListEntry), newest_first);
}

static void hold_reel(const ReplayName *name, void *context)
{
    ReplayList *list = context;
    for (int32_t at = 0; at < list->count; at++)
        list->entries[at].shows_best |= strcmp(list->entries[at].name.text, name->text) == 0;
}

static void open_labels(StoredFile *file, ProfileOwner owner, StoredPurpose purpose, ReplayList *list)
{
    if (!stored_open_json(file, profile_path(owner, "replays/shelf.json").text, purpose, REPLAY_LIST_VERSION,
                          read_labels, list)) {
        file->root = json_pack("{s:i,s:{}}", "version", REPLAY_LIST_VERSION, "replays");
        for (int32_t at = 0; at < list->count; at++)
            list->entries[at].summary = (ReplaySummary){0};
    }
    if (file->notice.text[0])
        list->notice = file->notice;
}

void replay_list_load(ProfileOwner owner, ReplayList *list)
{
    list_files(owner, list);
    bests_visit_replays(owner, (ReplayVisitor){hold_reel, list}, &list->notice);
    StoredFile file;
    open_labels(&file, owner, STORED_TO_READ, list);
    stored_close(&file);
}

void replay_list_free(ReplayList *list)
{
    free(list->entries);
    *list = (ReplayList){0};
}

// One that another copy of the game is still recording is among the newest, and so is safe.
static void prune(const ReplayList *list, const ReplayName *own, json_t *labels)
{
    int32_t kept = 0;
    for (int32_t at = 0; at < list->count; at++) {
        const ReplayListEntry *reel = &list->entries[at];
        if (reel->name.text[0] && !reel->shows_best && ++kept > REPLAY_LIST_KEPT &&
            strcmp(reel->name.text, own->text) != 0 && !replay_is_newer(reel->path.text) &&
            remove(reel->path.text) == 0)
            json_object_del(labels, reel->name.text);
    }
}

bool replay_list_add(ProfileOwner owner, const ReplayName *reel, const ReplaySummary *label, Error *notice,
                     Error *error)
{
    ReplayList list;
    list_files(owner, &list);
    bool knows_bests = bests_visit_replays(owner, (ReplayVisitor){hold_reel, &list}, &list.notice);
    StoredFile file;
    open_labels(&file, owner, STORED_TO_CHANGE, &list);
    json_t *labels = json_object_get(file.root, "replays");
    json_object_set_new(labels, reel->text, label_to_json(label));
    if (knows_bests && file.state != STORED_NEWER)
        prune(&list, reel, labels);
    bool written = stored_write_json(&file, json_incref(file.root), error);
    stored_close(&file);
    *notice = list.notice;
    replay_list_free(&list);
    return written;
}

void replay_list_set_aside(const ReplayListEntry *reel, Error *cause)
{
    // Another copy of the game may only have begun to record it.
    bool settled = time(NULL) - reel->modified_seconds > RECORDING_SECONDS;
    Path aside = path_format("%s.unread-1", reel->path.text);
    Error fault = *cause;
    if (reel->name.text[0] && settled && !replay_is_newer(reel->path.text) && !file_exists(aside.text) &&
        disk_rename(reel->path.text, aside.text))
        error_set(cause, TR("A damaged file was set aside as %s. %s"), path_name(aside.text), fault.text);
}

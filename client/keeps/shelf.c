#include "keeps/shelf.h"

#include "base/clock.h"
#include "base/folder.h"
#include "base/stored.h"
#include "base/text.h"
#include "base/words.h"
#include "replay/replay.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { SHELF_VERSION = 1, RECORDING_SECONDS = 60, NUMBER_CAP = 100 };

#define ENDING ".replay"

static const char *const OUTCOME_KEYS[OUTCOME_COUNT] = {"quit", "won", "out-of-takes", "curtain"};

Path shelf_path(SavesOwner owner, const ReelName *reel)
{
    return owner_path(owner, path_format("replays/%s" ENDING, reel->text).text);
}

bool shelf_reserve(SavesOwner owner, ReelName *reel, Error *error)
{
    Path folder = owner_path(owner, "replays");
    if (!folder_make(folder.text, error))
        return false;
    Date moment = clock_date(time(NULL), ZONE_LOCAL, "%Y-%m-%d-%H%M%S");
    for (int number = 1; number < NUMBER_CAP; number++) {
        snprintf(reel->text, sizeof reel->text, "%.17s-%02d", moment.text, number);
        FILE *file = fopen(shelf_path(owner, reel).text, "wbx");
        if (file) {
            fclose(file);
            return true;
        }
        if (errno != EEXIST)
            break;
    }
    *reel = (ReelName){0};
    return error_from_system(error, folder.text);
}

ReelName shelf_last_sequel(SavesOwner owner, const ReelName *first)
{
    ReelName last = *first;
    for (int number = 2; number < NUMBER_CAP; number++) {
        ReelName sequel;
        snprintf(sequel.text, sizeof sequel.text, "%.20s-%hhu", first->text, (unsigned char)number);
        if (!file_exists(shelf_path(owner, &sequel).text))
            break;
        last = sequel;
    }
    return last;
}

static void read_words(const Fields *fields, const char *key, char words[LABEL_SIZE])
{
    const char *text = fields_text(fields, key);
    snprintf(words, LABEL_SIZE, "%s", strlen(text) < LABEL_SIZE && label_is_clean(text) ? text : "");
}

static ReelLabel label_from_json(const Fields *labels, const char *key)
{
    ReelLabel label = {0};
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
    return json_string(label_is_clean(words) ? words : "");
}

static json_t *label_to_json(const ReelLabel *label)
{
    return json_pack("{s:o,s:o,s:o,s:s,s:s,s:i,s:i}", "stage", words_to_json(label->stage),
                     ROLE_NAMES[ROLE_HERO], words_to_json(label->names[ROLE_HERO]),
                     ROLE_NAMES[ROLE_UNDERSTUDY], words_to_json(label->names[ROLE_UNDERSTUDY]), "seat",
                     ROLE_NAMES[label->role], "outcome", OUTCOME_KEYS[label->outcome], "applause",
                     label->applause, "ticks", label->ticks);
}

static void read_labels(const Fields *file, void *into)
{
    Shelf *shelf = into;
    Fields labels = fields_child(file, "replays");
    for (int32_t at = 0; at < shelf->count; at++)
        shelf->reels[at].label = label_from_json(&labels, shelf->reels[at].name.text);
}

static int newest_first(const void *one, const void *other)
{
    const Shelved *a = one;
    const Shelved *b = other;
    return a->written != b->written ? (a->written < b->written ? 1 : -1) : strcmp(b->path.text, a->path.text);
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
    Shelf *shelf = context;
    DiskEntry entry = disk_entry(path);
    if (!text_ends_in(name, ENDING) || entry.kind != DISK_FILE)
        return true;
    Shelved *reels = realloc(shelf->reels, (size_t)(shelf->count + 1) * sizeof *reels);
    if (!reels)
        return false;
    shelf->reels = reels;
    Shelved *reel = &reels[shelf->count++];
    *reel = (Shelved){
        .path = path_format("%s", path), .written = entry.written_seconds, .empty = entry.size == 0};
    size_t stem = strlen(name) - strlen(ENDING);
    if (stem < sizeof reel->name.text && is_our_name(name, stem))
        memcpy(reel->name.text, name, stem);
    return true;
}

static void list_files(SavesOwner owner, Shelf *shelf)
{
    *shelf = (Shelf){0};
    folder_walk(owner_path(owner, "replays").text, list_file, shelf, &(Error){""});
    if (shelf->reels)
        qsort(shelf->reels, (size_t)shelf->count, sizeof(Shelved), newest_first);
}

static void hold_reel(const ReelName *name, void *context)
{
    Shelf *shelf = context;
    for (int32_t at = 0; at < shelf->count; at++)
        shelf->reels[at].shows_best |= strcmp(shelf->reels[at].name.text, name->text) == 0;
}

static void open_labels(Stored *file, SavesOwner owner, StoredPurpose purpose, Shelf *shelf)
{
    if (!stored_open_json(file, owner_path(owner, "replays/shelf.json").text, purpose, SHELF_VERSION,
                          read_labels, shelf)) {
        file->root = json_pack("{s:i,s:{}}", "version", SHELF_VERSION, "replays");
        for (int32_t at = 0; at < shelf->count; at++)
            shelf->reels[at].label = (ReelLabel){0};
    }
    if (file->notice.text[0])
        shelf->notice = file->notice;
}

void shelf_load(SavesOwner owner, Shelf *shelf)
{
    list_files(owner, shelf);
    bests_hold(owner, (Holding){hold_reel, shelf}, &shelf->notice);
    Stored file;
    open_labels(&file, owner, STORED_TO_READ, shelf);
    stored_close(&file);
}

void shelf_free(Shelf *shelf)
{
    free(shelf->reels);
    *shelf = (Shelf){0};
}

// One that another copy of the game is still recording is among the newest, and so is safe.
static void prune(const Shelf *shelf, const ReelName *own, json_t *labels)
{
    int32_t kept = 0;
    for (int32_t at = 0; at < shelf->count; at++) {
        const Shelved *reel = &shelf->reels[at];
        if (reel->name.text[0] && !reel->shows_best && ++kept > SHELF_KEEPS &&
            strcmp(reel->name.text, own->text) != 0 && !replay_is_newer(reel->path.text) &&
            remove(reel->path.text) == 0)
            json_object_del(labels, reel->name.text);
    }
}

bool shelf_label(SavesOwner owner, const ReelName *reel, const ReelLabel *label, Error *notice, Error *error)
{
    Shelf shelf;
    list_files(owner, &shelf);
    bool knows_bests = bests_hold(owner, (Holding){hold_reel, &shelf}, &shelf.notice);
    Stored file;
    open_labels(&file, owner, STORED_TO_CHANGE, &shelf);
    json_t *labels = json_object_get(file.root, "replays");
    json_object_set_new(labels, reel->text, label_to_json(label));
    if (knows_bests && file.state != STORED_NEWER)
        prune(&shelf, reel, labels);
    bool written = stored_write_json(&file, json_incref(file.root), error);
    stored_close(&file);
    *notice = shelf.notice;
    shelf_free(&shelf);
    return written;
}

void shelf_set_aside(const Shelved *reel, Error *cause)
{
    // Another copy of the game may only have begun to record it.
    bool settled = time(NULL) - reel->written > RECORDING_SECONDS;
    Path aside = path_format("%s.unread-1", reel->path.text);
    Error fault = *cause;
    if (reel->name.text[0] && settled && !replay_is_newer(reel->path.text) && !file_exists(aside.text) &&
        disk_rename(reel->path.text, aside.text))
        error_set(cause, TR("A damaged file was set aside as %s. %s"), path_name(aside.text), fault.text);
}

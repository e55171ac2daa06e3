#include "local/saves.h"

#include "base/paths.h"
#include "base/words.h"
#include "local/saved_run.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { BESTS_VERSION = 1 };

static Path path_of(SavesOwner owner, const char *name)
{
    return path_player_data(path_format("%s%s", owner == SAVES_OF_AUTOPLAY ? "autoplay/" : "", name).text);
}

bool saved_run_load(const Content *content, SavesOwner owner, SavedRun *saved, Error *error)
{
    *saved = (SavedRun){0};
    *error = (Error){0};
    Path path = path_of(owner, "save.json");
    if (!file_exists(path.text))
        return true;
    json_t *root = document_load(path.text, error);
    Fields file = fields_of(root, error, "%s", path.text);
    saved_run_from_json(&file, content, saved);
    json_decref(root);
    return fields_ok(&file);
}

static Best best_from_json(const Fields *parent, const char *key)
{
    if (!fields_has(parent, key))
        return (Best){0};
    Fields fields = fields_child(parent, key);
    int32_t applause = fields_int(&fields, "applause", 0, INT32_MAX);
    return (Best){.applause = applause, .ticks = fields_int(&fields, "ticks", 0, INT32_MAX)};
}

// The document is handed back, so that results for stages that this game lacks are kept.
static json_t *bests_read(const Content *content, const char *path, Bests *bests, Error *error)
{
    *bests = (Bests){0};
    *error = (Error){0};
    if (!file_exists(path))
        return json_pack("{s:i,s:{}}", "version", BESTS_VERSION, "acts");
    json_t *root = document_load(path, error);
    Fields file = fields_of(root, error, "%s", path);
    fields_version(&file, BESTS_VERSION);
    bests->won = fields_flag_or(&file, "won", false);
    bests->show = best_from_json(&file, "show");
    bests->second_house = best_from_json(&file, "second_house");
    Fields acts = fields_child(&file, "acts");
    for (int32_t act = 0; act < content->show.act_count; act++)
        bests->acts[act] = best_from_json(&acts, content->show.acts[act]->name);
    if (fields_ok(&file))
        return root;
    *bests = (Bests){0};
    json_decref(root);
    return NULL;
}

bool bests_load(const Content *content, SavesOwner owner, Bests *bests, Error *error)
{
    json_t *root = bests_read(content, path_of(owner, "bests.json").text, bests, error);
    json_decref(root);
    return error->text[0] == '\0';
}

static bool set_aside(const char *path, Error *error)
{
    Path aside;
    int number = 1;
    do
        aside = path_format("%s.unread-%d", path, number++);
    while (file_exists(aside.text));
    return rename(path, aside.text) == 0 || error_set(error, "%s: %s", path, strerror(errno));
}

static bool write_and_release(SavesOwner owner, const char *path, json_t *root, Error *error)
{
    bool written = folder_make(path_of(owner, "").text, error) && document_save(path, root, error);
    json_decref(root);
    return written;
}

// With no bookmark, the save is dropped.
static bool save_run(SavesOwner owner, const Content *content, const Level *stage, const Bookmark *bookmark,
                     Error *error)
{
    Path path = path_of(owner, "save.json");
    SavedRun earlier;
    if (!saved_run_load(content, owner, &earlier, error) && !set_aside(path.text, error))
        return false;
    if (bookmark)
        return write_and_release(owner, path.text, saved_run_to_json(stage, bookmark), error);
    return remove(path.text) == 0 || errno == ENOENT ||
           error_set(error, "%s: %s", path.text, strerror(errno));
}

static void better(json_t *parent, const char *key, Best best, Best result)
{
    int32_t ticks = best.ticks == 0 ? result.ticks : min_i32(best.ticks, result.ticks);
    json_object_set_new(
        parent, key,
        json_pack("{s:i,s:i}", "applause", max_i32(best.applause, result.applause), "ticks", ticks));
}

static bool score_act(SavesOwner owner, const Content *content, const Tableau *tableau, Error *error)
{
    Path path = path_of(owner, "bests.json");
    Bests bests;
    json_t *root = bests_read(content, path.text, &bests, error);
    if (!root && set_aside(path.text, error))
        root = bests_read(content, path.text, &bests, error);
    if (!root)
        return false;
    const Run *run = &tableau->run;
    int32_t act = tableau->bill.act;
    Best whole = {.applause = run->applause, .ticks = run->earlier_ticks + tableau->tansy.state_since};
    better(json_object_get(root, "acts"), content->show.acts[act]->name, bests.acts[act],
           (Best){.applause = whole.applause - tableau->opening.applause,
                  .ticks = whole.ticks - tableau->opening.earlier_ticks});
    if (act == content->show.act_count - 1)
        json_object_set_new(root, "won", json_true());
    if (act == content->show.act_count - 1 && tableau->opening.stages_cleared == act)
        better(root, run->second_house ? "second_house" : "show",
               run->second_house ? bests.second_house : bests.show, whole);
    return write_and_release(owner, path.text, root, error);
}

static bool follow_act_end(SavesOwner owner, const Content *content, const Rules *rules,
                           const Tableau *tableau, Error *error)
{
    if (tableau->tansy.state != TANSY_BOWING) {
        Bookmark start_over = {.run = tableau->opening, .opening = tableau->opening};
        return save_run(owner, content, rules->level, &start_over, error);
    }
    bool finale = tableau->bill.act == content->show.act_count - 1;
    return score_act(owner, content, tableau, error) &&
           (!finale || save_run(owner, content, NULL, NULL, error));
}

bool saves_follow(SaveKeeper *keeper, const Content *content, const Rules *rules, const Tableau *confirmed,
                  Error *error)
{
    const Bill *bill = &confirmed->bill;
    bool shipped =
        bill->act < content->show.act_count && rules->level->hash == content->show.acts[bill->act]->hash;
    if (!shipped || bill->double_bill || confirmed->run.tampered)
        return true;
    if (confirmed->tansy.state == TANSY_BOWING || bill->phase == PHASE_ENDING) {
        bool fresh = keeper->epoch_scored != bill->epoch;
        keeper->epoch_scored = bill->epoch;
        return !fresh || follow_act_end(keeper->owner, content, rules, confirmed, error);
    }
    if (keeper->bookmarks_noted == bill->bookmarks)
        return true;
    keeper->bookmarks_noted = bill->bookmarks;
    // Merely raising the curtain does not cost anyone the run that they had saved.
    if (confirmed->run.stages_cleared == 0 && confirmed->chalk_mark == NO_THING)
        return true;
    Bookmark bookmark;
    bookmark_take(confirmed, &bookmark);
    return save_run(keeper->owner, content, rules->level, &bookmark, error);
}

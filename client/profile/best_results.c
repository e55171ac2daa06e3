#include "profile/best_results.h"

#include "base/hash.h"
#include "base/stored_file.h"
#include "base/text.h"
#include "content/stage_name.h"
#include "net/room_setup.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BESTS_VERSION = 1 };

// The show's results are under this key, laid out as the first release's are at the top of the file.
// That release reads the same file, and keeps a key that it does not know.
static const char SHOW_KEY[] = "show_2";

static const char *const BEST_REPLAY_KEYS[BEST_REPLAY_COUNT] = {"loudest", "quickest", "quickest_unbroken"};
static const char *const WHOLE_RUNS[] = {"show", "second_house"};
static const char *const GROUPS[] = {"acts", "stages"};

static BestReplay best_replay_from_json(const Fields *best, const char *key)
{
    BestReplay best_replay = {0};
    if (!fields_has(best, key))
        return best_replay;
    Fields fields = fields_child(best, key);
    fields_name(&fields, "replay", best_replay.name.text, sizeof best_replay.name.text);
    best_replay.epoch = fields_int(&fields, "epoch", 0, INT32_MAX);
    best_replay.value = fields_int(&fields, "figure", 0, INT32_MAX);
    best_replay.stage_hash = strtoull(fields_text(&fields, "stage_hash"), NULL, 16);
    return best_replay;
}

static Best best_from_json(const Fields *parent, const char *key)
{
    Best best = {0};
    if (!fields_has(parent, key))
        return best;
    Fields fields = fields_child(parent, key);
    best.applause = fields_int(&fields, "applause", 0, INT32_MAX);
    best.ticks = fields_int(&fields, "ticks", 0, INT32_MAX);
    for (int kind = 0; kind < BEST_REPLAY_COUNT; kind++)
        best.replays[kind] = best_replay_from_json(&fields, BEST_REPLAY_KEYS[kind]);
    return best;
}

static json_t *best_to_json(const Best *best)
{
    json_t *object = json_pack("{s:i,s:i}", "applause", best->applause, "ticks", best->ticks);
    for (int kind = 0; kind < BEST_REPLAY_COUNT; kind++) {
        const BestReplay *best_replay = &best->replays[kind];
        if (best_replay->name.text[0])
            json_object_set_new(object, BEST_REPLAY_KEYS[kind],
                                json_pack("{s:s,s:i,s:i,s:o}", "replay", best_replay->name.text, "epoch",
                                          best_replay->epoch, "figure", best_replay->value, "stage_hash",
                                          json_sprintf("%016" PRIx64, best_replay->stage_hash)));
    }
    return object;
}

// A time from before a stage was changed may be one that nobody can beat. So a result also holds, as its
// "edition", the best since the last change. This is its hash, or 0 if there is none.
static uint64_t edition_hash(const json_t *result)
{
    const char *text = json_string_value(json_object_get(json_object_get(result, "edition"), "hash"));
    return text ? strtoull(text, NULL, 16) : 0;
}

static uint64_t show_hash(const Playlist *show)
{
    uint64_t hash = HASH_START;
    for (int32_t act = 0; act < show->act_count; act++)
        hash = hash_number(hash_number(hash, (int32_t)(show->acts[act]->hash >> 32)),
                           (int32_t)show->acts[act]->hash);
    return hash;
}

typedef void BestVisitor(const Best *best, void *context);

static void visit_best(const Fields *parent, const char *key, BestVisitor *visit, void *context)
{
    if (!fields_has(parent, key))
        return;
    Fields result = fields_child(parent, key);
    Best both[] = {best_from_json(parent, key), best_from_json(&result, "edition")};
    visit(&both[0], context);
    visit(&both[1], context);
}

static void visit_section(const Fields *file, BestVisitor *visit, void *context)
{
    for (int at = 0; at < COUNT_OF(WHOLE_RUNS); at++)
        visit_best(file, WHOLE_RUNS[at], visit, context);
    for (int at = 0; at < COUNT_OF(GROUPS); at++) {
        if (!fields_has(file, GROUPS[at]))
            continue;
        Fields group = fields_child(file, GROUPS[at]);
        for (void *entry = json_object_iter(group.object); entry;
             entry = json_object_iter_next(group.object, entry))
            visit_best(&group, json_object_iter_key(entry), visit, context);
    }
}

// Every result in the file, also of stages that this game lacks.
static void visit_bests(const Fields *file, BestVisitor *visit, void *context)
{
    visit_section(file, visit, context);
    if (!fields_has(file, SHOW_KEY))
        return;
    Fields section = fields_child(file, SHOW_KEY);
    fields_text_or(&section, "furthest_stage", "");
    visit_section(&section, visit, context);
}

static void ignore_best(const Best *best, void *context)
{
    (void)best;
    (void)context;
}

static void check_bests(const Fields *file, void *into)
{
    (void)into;
    fields_flag_or(file, "won", false);
    fields_text_or(file, "furthest_act", "");
    fields_child(file, "acts");
    visit_bests(file, ignore_best, NULL);
}

// Whatever the file's state, there is then a `root` that reads without fault.
static void open_bests(StoredFile *file, ProfileOwner owner, StoredPurpose purpose)
{
    if (!stored_open_json(file, profile_path(owner, "bests.json").text, purpose, BESTS_VERSION, check_bests,
                          NULL))
        file->root = json_pack("{s:i,s:{}}", "version", BESTS_VERSION, "acts");
}

static Best best_in(json_t *parent, const char *key)
{
    Error ignored = {0};
    Fields fields = fields_of(parent, &ignored, "bests");
    return best_from_json(&fields, key);
}

// With the time of this edition, once there is one.
static Best best_to_beat(json_t *parent, const char *key, uint64_t hash)
{
    Best best = best_in(parent, key);
    json_t *result = json_object_get(parent, key);
    Best edition = best_in(result, "edition");
    if (edition_hash(result) == hash && edition.ticks > 0) {
        best.ticks = edition.ticks;
        best.replays[BEST_FASTEST] = edition.replays[BEST_FASTEST];
    }
    return best;
}

static bool is_named(const json_t *parent, const char *key, const Level *stage)
{
    const char *name = json_string_value(json_object_get(parent, key));
    return name && strcmp(name, stage->name) == 0;
}

// Clearing a stage reaches the next. In the first release that was a whole act, and reached the next act.
static int32_t furthest_stage(const Playlist *show, json_t *root)
{
    json_t *section = json_object_get(root, SHOW_KEY);
    int32_t furthest = 0;
    for (int32_t act = 0; act < show->act_count; act++) {
        const Level *stage = show->acts[act];
        if (is_named(section, "furthest_stage", stage) || is_named(root, "furthest_act", stage))
            furthest = max_i32(furthest, act);
        if (best_in(json_object_get(section, "acts"), stage->name).ticks > 0)
            furthest = max_i32(furthest, act + 1);
        if (best_in(json_object_get(root, "acts"), stage->name).ticks == 0)
            continue;
        int32_t last = act;
        while (!playlist_ends_act(show, last))
            last++;
        furthest = max_i32(furthest, last + 1);
    }
    return min_i32(furthest, show->act_count - 1);
}

static Bests bests_in(const Content *content, json_t *root)
{
    const Playlist *show = &content->playlist;
    json_t *section = json_object_get(root, SHOW_KEY);
    Bests bests = {.show = best_to_beat(section, "show", show_hash(show)),
                   .second_house = best_to_beat(section, "second_house", show_hash(show)),
                   .furthest_act = furthest_stage(show, root),
                   .won = json_is_true(json_object_get(root, "won")),
                   .old = {.show = best_in(root, "show"), .second_house = best_in(root, "second_house")}};
    for (int32_t act = 0; act < show->act_count; act++) {
        const Level *stage = show->acts[act];
        bests.acts[act] = best_to_beat(json_object_get(section, "acts"), stage->name, stage->hash);
        bests.old.acts[act] = best_in(json_object_get(root, "acts"), stage->name);
    }
    return bests;
}

bool bests_load(const Content *content, ProfileOwner owner, Bests *bests, Error *notice)
{
    StoredFile file;
    open_bests(&file, owner, STORED_TO_READ);
    *bests = bests_in(content, file.root);
    return profile_file_close(&file, notice);
}

StageKey custom_stage_key(const Level *stage)
{
    StageKey key;
    snprintf(key.text, sizeof key.text, "%s@%016" PRIx64, stage->ascii_name, stage->hash);
    return key;
}

// A server shortens a long name, so the same stage may be stored under a key that only begins alike.
static const char *stored_stage_key(json_t *stages, const char *key)
{
    const char *hash = strchr(key, '@');
    if (json_object_get(stages, key) || hash - key < 2L * STAGE_NAME_KEPT_BYTES)
        return key;
    const char *stored;
    json_t *best;
    json_object_foreach (stages, stored, best)
        if (strncmp(stored, key, STAGE_NAME_KEPT_BYTES) == 0 && text_ends_with(stored, hash))
            return stored;
    return key;
}

int32_t bests_act_of(const Content *content, const Level *stage)
{
    for (int32_t act = 0; act < content->playlist.act_count; act++)
        if (content->playlist.acts[act]->hash == stage->hash &&
            strcmp(content->playlist.acts[act]->name, stage->name) == 0)
            return act;
    return NO_ACT;
}

static Best best_of_show_stage(json_t *root, const Level *stage)
{
    Best best =
        best_to_beat(json_object_get(json_object_get(root, SHOW_KEY), "acts"), stage->name, stage->hash);
    BestReplay *ghost = &best.replays[BEST_FASTEST_UNINTERRUPTED];
    if (!ghost->name.text[0])
        *ghost = best_in(json_object_get(root, "acts"), stage->name).replays[BEST_FASTEST_UNINTERRUPTED];
    return best;
}

bool best_load(const Content *content, ProfileOwner owner, const Level *stage, Best *best, Error *notice)
{
    StoredFile file;
    open_bests(&file, owner, STORED_TO_READ);
    json_t *stages = json_object_get(file.root, "stages");
    *best = bests_act_of(content, stage) != NO_ACT
                ? best_of_show_stage(file.root, stage)
                : best_in(stages, stored_stage_key(stages, custom_stage_key(stage).text));
    return profile_file_close(&file, notice);
}

static bool is_better(BestReplayKind kind, const BestReplay *best_replay, const BestReplay *held)
{
    if (!best_replay->name.text[0] || !held->name.text[0])
        return best_replay->name.text[0];
    if (kind == BEST_FASTEST_UNINTERRUPTED && best_replay->stage_hash != held->stage_hash)
        return true;
    return kind == BEST_MOST_APPLAUSE ? best_replay->value > held->value : best_replay->value < held->value;
}

void best_merge(Best *best, const Best *result)
{
    if (result->ticks == 0)
        return;
    best->applause = max_i32(best->applause, result->applause);
    best->ticks = best->ticks == 0 ? result->ticks : min_i32(best->ticks, result->ticks);
    for (BestReplayKind kind = 0; kind < BEST_REPLAY_COUNT; kind++)
        if (is_better(kind, &result->replays[kind], &best->replays[kind]))
            best->replays[kind] = result->replays[kind];
}

static void merge_into(json_t *parent, const char *key, const Best *result)
{
    Best best = best_in(parent, key);
    best_merge(&best, result);
    if (result->ticks > 0)
        json_object_set_new(parent, key, best_to_json(&best));
}

static void merge_with_edition(json_t *parent, const char *key, const Best *result, uint64_t hash)
{
    if (result->ticks == 0)
        return;
    json_t *held = json_object_get(parent, key);
    Best edition = edition_hash(held) == hash ? best_in(held, "edition") : (Best){0};
    best_merge(&edition, &(Best){.applause = result->applause,
                                 .ticks = result->ticks,
                                 .replays[BEST_FASTEST] = result->replays[BEST_FASTEST]});
    json_t *object = best_to_json(&edition);
    json_object_set_new(object, "hash", json_sprintf("%016" PRIx64, hash));
    merge_into(parent, key, result);
    json_object_set_new(json_object_get(parent, key), "edition", object);
}

static json_t *child_made_if_absent(json_t *parent, const char *key)
{
    if (!json_is_object(json_object_get(parent, key)))
        json_object_set_new(parent, key, json_object());
    return json_object_get(parent, key);
}

bool bests_add(const Content *content, ProfileOwner owner, const BestResults *results, Error *notice,
               Error *error)
{
    StoredFile file;
    open_bests(&file, owner, STORED_TO_CHANGE);
    json_t *root = file.root;
    const Bests *show = &results->show;
    json_t *section = child_made_if_absent(root, SHOW_KEY);
    merge_with_edition(section, "show", &show->show, show_hash(&content->playlist));
    merge_with_edition(section, "second_house", &show->second_house, show_hash(&content->playlist));
    for (int32_t act = 0; act < content->playlist.act_count; act++)
        merge_with_edition(child_made_if_absent(section, "acts"), content->playlist.acts[act]->name,
                           &show->acts[act], content->playlist.acts[act]->hash);
    if (show->won)
        json_object_set_new(root, "won", json_true());
    if (show->furthest_act > furthest_stage(&content->playlist, root))
        json_object_set_new(section, "furthest_stage",
                            json_string(content->playlist.acts[show->furthest_act]->name));
    if (results->custom_stage.text[0]) {
        json_t *stages = child_made_if_absent(root, "stages");
        merge_into(stages, stored_stage_key(stages, results->custom_stage.text), &results->custom);
    }
    bool written = stored_write_json(&file, json_incref(root), error);
    profile_file_close(&file, notice);
    return written;
}

static void visit_replays_of(const Best *best, void *context)
{
    const ReplayVisitor *visitor = context;
    for (int kind = 0; kind < BEST_REPLAY_COUNT; kind++)
        if (best->replays[kind].name.text[0])
            visitor->visit(&best->replays[kind].name, visitor->context);
}

bool bests_visit_replays(ProfileOwner owner, ReplayVisitor visitor, Error *notice)
{
    StoredFile file;
    open_bests(&file, owner, STORED_TO_READ);
    Error ignored = {0};
    Fields fields = fields_of(file.root, &ignored, "bests");
    visit_bests(&fields, visit_replays_of, &visitor);
    return profile_file_close(&file, notice);
}

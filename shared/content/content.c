#include "content/content.h"

#include "base/hash.h"
#include "base/json_document.h"
#include "base/paths.h"
#include "base/translation.h"
#include "content/stage_load.h"
#include "content/stage_name.h"

#include <stdlib.h>
#include <string.h>

enum { SHOW_VERSION = 1 };

static Content *content_from(const char *tuning_name, const Blob *tuning, const char *cast_name,
                             const Blob *cast, Error *error)
{
    Content *content = calloc(1, sizeof *content);
    if (!content) {
        error_set(error, TR("out of memory"));
        return NULL;
    }
    if (!tuning_parse(tuning_name, tuning->bytes, tuning->size, &content->tuning, error) ||
        !cast_parse(cast_name, cast->bytes, cast->size, &content->cast, error) ||
        !blob_copy(tuning->bytes, tuning->size, &content->tuning_source, error) ||
        !blob_copy(cast->bytes, cast->size, &content->cast_source, error)) {
        content_destroy(content);
        return NULL;
    }
    content->cast.tuning = &content->tuning;
    content->hash = hash_words(cast_hash(&content->cast), &content->tuning, sizeof content->tuning);
    content->playlist = (Playlist){.tuning = &content->tuning, .cast = &content->cast};
    return content;
}

Content *content_parse(const Blob *tuning_source, const Blob *cast_source, Error *error)
{
    return content_from("tuning.json", tuning_source, "cast.json", cast_source, error);
}

static const Level *load_stage(Content *content, const char *path, Error *error)
{
    Level *level = level_load(path, &content->cast, error);
    return level && content_add_stage(content, level, error) ? level : NULL;
}

static const Level *load_listed_stage(Content *content, const Fields *show, const char *key, const char *name)
{
    bool duel = strcmp(key, "duels") == 0;
    if (!name || !name_is_plain(name))
        fields_refuse(show, key,
                      duel ? TR("must name stages in levels/duel/, without .tmj")
                           : TR("must name stages in levels/, without .tmj"));
    if (!fields_ok(show))
        return NULL;
    Path path = path_shipped(path_format("levels/%s%s.tmj", duel ? "duel/" : "", name).text);
    return load_stage(content, path.text, show->error);
}

static bool check_duel_stage(const Level *stage, Error *error)
{
    return level_duel_piece(stage) != NO_THING ||
           error_set(error,
                     TR("%s: is not a stage for duels, which starts inside a set piece that ends the stage"),
                     stage->name);
}

static void load_duel_stages(Content *content, const Fields *show)
{
    json_t *names = fields_has(show, "duels") ? fields_array(show, "duels") : NULL;
    if (json_array_size(names) > ACT_CAP)
        fields_refuse(show, "duels", TR("must list 1 to %d stages"), ACT_CAP);
    for (size_t index = 0; index < json_array_size(names) && fields_ok(show); index++) {
        const Level *stage =
            load_listed_stage(content, show, "duels", json_string_value(json_array_get(names, index)));
        if (stage && check_duel_stage(stage, show->error))
            content->duel_stages[content->duel_stage_count++] = stage;
    }
}

static bool load_show(Content *content, Error *error)
{
    Path path = path_shipped("data/show.json");
    json_t *root = document_load(path.text, error);
    if (!root)
        return false;
    Fields fields = fields_of(root, error, "%s", path.text);
    fields_version(&fields, SHOW_VERSION);
    json_t *acts = fields_array(&fields, "acts");
    if (json_array_size(acts) < 1 || json_array_size(acts) > ACT_CAP)
        fields_refuse(&fields, "acts", TR("must list 1 to %d stages"), ACT_CAP);
    Playlist *show = &content->playlist;
    for (size_t act = 0; act < json_array_size(acts) && fields_ok(&fields); act++)
        show->acts[show->act_count++] =
            load_listed_stage(content, &fields, "acts", json_string_value(json_array_get(acts, act)));
    show->rehearsal = load_listed_stage(content, &fields, "rehearsal", fields_text(&fields, "rehearsal"));
    load_duel_stages(content, &fields);
    json_decref(root);
    return fields_ok(&fields);
}

Content *content_load(Error *error)
{
    Path tuning_path = path_shipped("data/tuning.json");
    Path cast_path = path_shipped("data/cast.json");
    Blob tuning = {0};
    Blob cast = {0};
    Content *content = NULL;
    if (file_read(tuning_path.text, DOCUMENT_SIZE_LIMIT, &tuning, error) &&
        file_read(cast_path.text, DOCUMENT_SIZE_LIMIT, &cast, error))
        content = content_from(tuning_path.text, &tuning, cast_path.text, &cast, error);
    blob_free(&tuning);
    blob_free(&cast);
    if (content && !load_show(content, error)) {
        content_destroy(content);
        return NULL;
    }
    return content;
}

static bool tuning_with_assists(const Content *parent, const Assists *assists, Blob *source, Error *error)
{
    json_t *root =
        document_parse("tuning.json", parent->tuning_source.bytes, parent->tuning_source.size, error);
    if (!root)
        return false;
    int32_t card =
        min_i32(parent->tuning.tansy.card + clamp_i32(assists->extra_card, 0, CARD_LIMIT), CARD_LIMIT);
    json_t *changes = json_pack("{s:{s:i},s:{s:i}}", "tansy", "card", card, "stage", "unlimited_takes",
                                assists->unlimited_takes || parent->tuning.stage.unlimited_takes);
    json_object_update_recursive(root, changes);
    json_decref(changes);
    source->bytes = json_dumps(root, JSON_COMPACT);
    source->size = source->bytes ? strlen(source->bytes) : 0;
    json_decref(root);
    return source->bytes || error_set(error, TR("out of memory"));
}

// A stage's own tuning starts from its Content's, so a fork with another needs its own copy of the stage.
static bool retune_inherited(Content *fork, Error *error)
{
    for (int32_t stage = 0; stage < fork->inherited_count; stage++) {
        const Level *old = fork->stages[stage];
        if (!old->tuning || content_find(fork, old->name) != old)
            continue;
        Level *copy = level_parse(old->name, old->source.bytes, old->source.size, &fork->cast, error);
        if (!copy || !content_add_stage(fork, copy, error))
            return false;
        memcpy(copy->name, old->name, NAME_SIZE);
        memcpy(copy->ascii_name, old->ascii_name, NAME_SIZE);
        memcpy(copy->scene, old->scene, sizeof copy->scene);
        for (int32_t act = 0; act < fork->playlist.act_count; act++)
            if (fork->playlist.acts[act] == old)
                fork->playlist.acts[act] = copy;
        for (int32_t index = 0; index < fork->duel_stage_count; index++)
            if (fork->duel_stages[index] == old)
                fork->duel_stages[index] = copy;
        if (fork->playlist.rehearsal == old)
            fork->playlist.rehearsal = copy;
    }
    return true;
}

Content *content_fork(const Content *parent, const Assists *assists, Error *error)
{
    Blob tuning_source = {0};
    bool assisted = assists && (assists->extra_card > 0 || assists->unlimited_takes);
    if (assisted && !tuning_with_assists(parent, assists, &tuning_source, error))
        return NULL;
    Content *fork = content_parse(tuning_source.bytes ? &tuning_source : &parent->tuning_source,
                                  &parent->cast_source, error);
    blob_free(&tuning_source);
    if (!fork)
        return NULL;
    memcpy(fork->stages, parent->stages, sizeof fork->stages);
    fork->stage_count = fork->inherited_count = parent->stage_count;
    memcpy(fork->duel_stages, parent->duel_stages, sizeof fork->duel_stages);
    fork->duel_stage_count = parent->duel_stage_count;
    fork->playlist = parent->playlist;
    fork->playlist.tuning = &fork->tuning;
    fork->playlist.cast = &fork->cast;
    if (fork->hash == parent->hash || retune_inherited(fork, error))
        return fork;
    content_destroy(fork);
    return NULL;
}

void content_destroy(Content *content)
{
    if (!content)
        return;
    for (int32_t stage = content->inherited_count; stage < content->stage_count; stage++)
        level_destroy(content->stages[stage]);
    blob_free(&content->tuning_source);
    blob_free(&content->cast_source);
    free(content);
}

bool content_add_stage(Content *content, Level *level, Error *error)
{
    if (content->stage_count == STAGE_CAP) {
        error_set(error, TR("%s: is past the limit of %d stages"), level->name, STAGE_CAP);
        level_destroy(level);
        return false;
    }
    content->stages[content->stage_count++] = level;
    return true;
}

const Level *content_add_remote_stage(Content *content, const char *name, const Blob *source, uint64_t hash,
                                      Error *error)
{
    Level *level = level_parse(name, source->bytes, source->size, &content->cast, error);
    if (!level)
        return NULL;
    level_set_name(level, name);
    bool good = level->hash == hash
                    ? level_check_assets(level, error) || error_at(error, "%s", level->name)
                    : error_set(error, TR("%s: is not the stage that was announced"), level->name);
    if (!good) {
        level_destroy(level);
        return NULL;
    }
    level->scene[0] = '\0';
    return content_add_stage(content, level, error) ? level : NULL;
}

const Level *content_find(const Content *content, const char *name)
{
    StageName wanted = stage_name_shorten(name);
    const Level *by_ascii_name = NULL;
    bool ambiguous = false;
    for (int32_t index = content->stage_count - 1; index >= 0; index--) {
        const Level *stage = content->stages[index];
        if (strcmp(stage->name, wanted.text) == 0 || strcmp(stage->name, name) == 0)
            return stage;
        if (strcmp(stage->ascii_name, name) != 0)
            continue;
        if (by_ascii_name)
            ambiguous |= strcmp(by_ascii_name->name, stage->name) != 0;
        else
            by_ascii_name = stage;
    }
    return ambiguous ? NULL : by_ascii_name;
}

bool content_is_shipped(const Content *content, const Level *stage)
{
    bool shipped = stage == content->playlist.rehearsal;
    for (int32_t act = 0; act < content->playlist.act_count; act++)
        shipped |= stage == content->playlist.acts[act];
    for (int32_t index = 0; index < content->duel_stage_count; index++)
        shipped |= stage == content->duel_stages[index];
    return shipped;
}

bool content_lacks_stage_named(const Content *content, const char *name_or_path)
{
    bool is_path = !name_or_path[0] || path_name(name_or_path) != name_or_path ||
                   stage_has_extension(name_or_path) || file_exists(name_or_path);
    return !is_path && !content_find(content, name_or_path);
}

const Level *content_find_or_load(Content *content, const char *name_or_path, Error *error)
{
    if (content_lacks_stage_named(content, name_or_path)) {
        error_set(error, TR("there is no stage or file named \"%s\""), name_or_path);
        return NULL;
    }
    const Level *known = content_find(content, name_or_path);
    return known ? known : load_stage(content, name_or_path, error);
}

int32_t content_playlist(const Content *content, const Level *stage, Playlist *playlist)
{
    *playlist = content->playlist;
    for (int32_t act = 0; act < playlist->act_count; act++)
        if (playlist->acts[act] == stage)
            return act;
    memset(playlist->acts, 0, sizeof playlist->acts);
    playlist->acts[0] = stage;
    playlist->act_count = 1;
    return 0;
}

bool content_duel_playlist(const Content *content, const Level *stage, Playlist *playlist, Error *error)
{
    *playlist = content->playlist;
    memset(playlist->acts, 0, sizeof playlist->acts);
    playlist->act_count = stage ? 1 : content->duel_stage_count;
    for (int32_t act = 0; act < playlist->act_count; act++)
        playlist->acts[act] = stage ? stage : content->duel_stages[act];
    if (stage)
        return check_duel_stage(stage, error);
    return playlist->act_count > 0 ||
           error_set(error, TR("show.json lists no stages for duels; give one with --stage"));
}

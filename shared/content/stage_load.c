#include "content/stage_load.h"

#include "base/hash.h"
#include "content/stage_builder.h"
#include "content/stage_name.h"
#include "content/tiled/tiled.h"
#include "sim/machinery.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int from_left_to_right(const void *first, const void *second)
{
    const Dressing *a = first;
    const Dressing *b = second;
    return a->feet.x != b->feet.x ? sign_i32(a->feet.x - b->feet.x) : strcmp(a->name, b->name);
}

// How much of a thing is hashed: the members that were added later count only where they are used.
static size_t hashed_size(const Thing *thing)
{
    static const Thing UNUSED;
    static const size_t ENDS[] = {offsetof(Thing, haste_percent), offsetof(Thing, high_spawn_types),
                                  offsetof(Thing, set_piece)};
    for (int at = 0; at < COUNT_OF(ENDS); at++)
        if (memcmp((const char *)thing + ENDS[at], (const char *)&UNUSED + ENDS[at],
                   sizeof *thing - ENDS[at]) == 0)
            return ENDS[at];
    return sizeof *thing;
}

// What version 2 added counts only where it is used, so that a stage has one hash in both versions.
static uint64_t hash_level(const StageBuilder *builder)
{
    const Level *level = builder->level;
    int32_t numbers[] = {level->width, level->height, level->encore_applause, level->scene[0] != '\0'};
    uint64_t hash = hash_words(HASH_START, numbers, sizeof numbers);
    for (int32_t at = 0; at < level->width * level->height; at++)
        hash = hash_number(hash, level->tiles[at]);
    for (const Room *room = level->rooms; room < level->rooms + level->room_count; room++)
        hash = hash_number(hash_words(hash, &room->box, sizeof room->box), room->dark);
    for (int32_t index = 0; index < level->thing_count; index++) {
        Thing thing = level->things[index];
        thing.id = 0;
        hash = hash_words(hash, &thing, hashed_size(&thing));
    }
    if (level->empty_seat != EMPTY_SEAT_ABSENT)
        hash = hash_number(hash_text(hash, "empty_seat"), level->empty_seat);
    for (PropertyId id = PROPERTY_FIRST_OF_TUNING; id < PROPERTY_COUNT; id++)
        if (builder->tuned[id])
            hash = hash_number(hash_text(hash, property_info(id)->name), builder->tuned[id]);
    return level->continues_act ? hash_text(hash, property_info(PROPERTY_CONTINUES_ACT)->name) : hash;
}

static uint64_t hash_words_shown(uint64_t hash, ThingText words)
{
    return hash_text(hash_text(hash, words.title), words.text);
}

static uint32_t hash_edition(const Level *level)
{
    uint64_t hash =
        hash_text(hash_text(hash_words_shown(HASH_START, level->heading), level->author), level->music);
    hash = hash_words(hash, &level->par, sizeof level->par);
    for (int32_t room = 0; room < level->room_count; room++)
        hash = hash_text(hash, level->rooms[room].set);
    for (int32_t index = 0; index < level->thing_count; index++)
        hash = hash_words_shown(hash_number(hash, level->things[index].id), level->texts[index]);
    for (const Dressing *piece = level->dressing; piece < level->dressing + level->dressing_count; piece++)
        hash = hash_number(hash_words(hash_text(hash, piece->name), &piece->feet, sizeof piece->feet),
                           piece->facing);
    return (uint32_t)(hash >> 32) | 1;
}

// Returns the level, problems and all, if enough of it could be made to draw.
static Level *run_passes(StageBuilder *builder, const json_t *document)
{
    if (builder->problems) {
        builder->problems->count = 0;
        builder->problems->more = false;
    }
    catalogue_fill(&builder->catalogue, builder->cast);
    if (tiled_version(document) < STAGE_VERSION_OWN_NAMES)
        catalogue_prefer_puppets(&builder->catalogue, builder->cast);
    Level *level = builder->level = calloc(1, sizeof *level);
    if (!level) {
        builder_add_problem(builder, TR("out of memory"));
        return NULL;
    }
    bool made = build_map(builder, document) && builder_should_continue(builder);
    if (made)
        build_links(builder);
    builder->location = (Problem){0};
    ThingKindSet hatches = machine_kinds_with_floor(FLOOR_HATCH);
    ThingKindSet floors = ~machine_kinds_with_floor(FLOOR_NONE);
    made = made && builder_should_continue(builder);
    builder->over_grid_limit =
        made && builder->grid_limit > 0 && level_grid_entries(level) > builder->grid_limit;
    made = made && !builder->over_grid_limit && level_index_things(level, floors, &builder->error) &&
           (builder->purpose != BUILD_TO_PLAY || level_find_ledges(level, hatches, &builder->error));
    builder_collect_error(builder);
    for (int kind = 0; kind < ASSET_KIND_COUNT; kind++)
        json_decref(builder->assets[kind]);
    if (!made) {
        level_destroy(level);
        return NULL;
    }
    qsort(level->dressing, (size_t)level->dressing_count, sizeof *level->dressing, from_left_to_right);
    return level;
}

Level *builder_build_level(StageBuilder *builder, const char *path, const json_t *document, Error *error)
{
    *error = (Error){0};
    Level *level = run_passes(builder, document);
    if (!level || builder->problem_count > 0) {
        error_set(error, "%s: %s%s%s", path, builder->first.where, *builder->first.where ? ": " : "",
                  builder->first.cause);
        level_destroy(level);
        return NULL;
    }
    level_name_after_file(level, path);
    level->hash = hash_level(builder);
    level->edition = hash_edition(level);
    return level;
}

static Level *level_build(const char *path, const json_t *document, const Cast *cast, Problems *problems,
                          Error *error)
{
    StageBuilder builder = {.purpose = BUILD_TO_PLAY, .cast = cast, .problems = problems};
    return builder_build_level(&builder, path, document, error);
}

Level *level_from_document(const char *path, const json_t *document, const Cast *cast, Problems *problems,
                           Error *error)
{
    Level *level = level_build(path, document, cast, problems, error);
    if (!level || stage_document_text("stage.tmj", document, &level->source, error))
        return level;
    level_destroy(level);
    return NULL;
}

bool stage_check(const json_t *document, const Cast *cast, Problems *problems)
{
    StageBuilder builder = {.purpose = BUILD_TO_CHECK, .cast = cast, .problems = problems};
    level_destroy(run_passes(&builder, document));
    return builder.problem_count == 0;
}

Level *level_build_preview(const json_t *document, const Cast *cast)
{
    StageBuilder builder = {.purpose = BUILD_TO_PREVIEW, .cast = cast};
    return run_passes(&builder, document);
}

static Level *level_from_text(const char *path, const char *bytes, size_t size, TiledAccess access,
                              const Cast *cast, Error *error)
{
    bool uses_files = false;
    json_t *document = tiled_read_normalized(path, bytes, size, access, &uses_files, error);
    if (!document)
        return NULL;
    Level *level = uses_files ? level_from_document(path, document, cast, NULL, error)
                              : level_build(path, document, cast, NULL, error);
    json_decref(document);
    if (!level || uses_files || blob_copy(bytes, size, &level->source, error))
        return level;
    level_destroy(level);
    return NULL;
}

Level *level_parse(const char *path, const char *bytes, size_t size, const Cast *cast, Error *error)
{
    return level_from_text(path, bytes, size, TILED_NO_FILES, cast, error);
}

Level *level_load(const char *path, const Cast *cast, Error *error)
{
    Blob text;
    if (!file_read(path, DOCUMENT_SIZE_LIMIT, &text, error))
        return NULL;
    Level *level = level_from_text(path, text.bytes, text.size, TILED_ON_DISK, cast, error);
    blob_free(&text);
    return level;
}

// What a stage of version 1 is missing, found by building the same map as the newest version.

#define HOW_TO_OPT_IN "give the map the whole-number property \"version\", set to %d"

static void set_newest_version(json_t *document)
{
    if (!json_object_get(document, "properties"))
        json_object_set_new(document, "properties", json_array());
    json_array_append_new(json_object_get(document, "properties"),
                          json_pack("{ss si}", "name", "version", "value", STAGE_VERSION));
}

static void compare_with_newest(const Level *level, json_t *document, const Cast *cast, Error *advice)
{
    set_newest_version(document);
    Box bounds = stage_bounds(document);
    Point size = {bounds.right - bounds.left, bounds.bottom - bounds.top};
    Level *newest = level_from_document(level->name, document, cast, NULL, &(Error){0});
    if (size.x < level->width || size.y < level->height)
        error_set(advice,
                  "is a stage of version 1, so its empty padding counts and it is %d by %d tiles; "
                  "to trim it to %d by %d, " HOW_TO_OPT_IN,
                  level->width, level->height, size.x, size.y, STAGE_VERSION);
    else if (!newest || newest->hash != level->hash)
        error_set(advice,
                  "is a stage of version 1, so some of it is ignored, such as a speed, a tuning, a rotation "
                  "or a layer's offset; to have all of it read, " HOW_TO_OPT_IN,
                  STAGE_VERSION);
    level_destroy(newest);
}

bool stage_version_advice(const Level *level, const Cast *cast, Error *advice)
{
    *advice = (Error){0};
    json_t *document =
        stage_document_parse(level->name, level->source.bytes, level->source.size, &(Error){0});
    if (document && tiled_is_version_1(document))
        compare_with_newest(level, document, cast, advice);
    json_decref(document);
    return advice->text[0] != '\0';
}

bool stage_has_ignored_value(const Level *level, const Cast *cast, Error *advice)
{
    json_t *document =
        stage_document_parse(level->name, level->source.bytes, level->source.size, &(Error){0});
    StageBuilder builder = {.purpose = BUILD_TO_PLAY, .cast = cast};
    if (document)
        level_destroy(run_passes(&builder, document));
    json_decref(document);
    error_set(advice, "%s: %s, so it is ignored", builder.first_forgiven.where, builder.first_forgiven.cause);
    return builder.first_forgiven.cause[0] != '\0';
}

// Missing assets.

// Adds `name` to the quoted list in `missing`, unless it is known or is listed already.
static void note_if_missing(const json_t *known, const char *name, Error *missing)
{
    Path quoted = path_format("\"%s\"", name);
    if (strstr(missing->text, quoted.text) || catalogue_has_asset(known, name, &(Error){0}))
        return;
    Error listed = *missing;
    error_set(missing, "%s%s%s", listed.text, listed.text[0] ? ", " : "", quoted.text);
}

bool level_check_assets(const Level *level, Error *error)
{
    json_t *sets = catalogue_assets(ASSET_SET);
    json_t *pieces = catalogue_assets(ASSET_DRESSING);
    Error missing_sets = {0};
    Error missing_pieces = {0};
    for (int32_t at = 0; at < level->room_count; at++)
        note_if_missing(sets, level->rooms[at].set, &missing_sets);
    for (int32_t at = 0; at < level->dressing_count; at++)
        note_if_missing(pieces, level->dressing[at].name, &missing_pieces);
    json_decref(sets);
    json_decref(pieces);
    if (!missing_sets.text[0] && !missing_pieces.text[0])
        return true;
    Error set_cause = {0};
    Error piece_cause = {0};
    if (missing_sets.text[0])
        error_set(&set_cause, TR("set: this game has none called %s"), missing_sets.text);
    if (missing_pieces.text[0])
        error_set(&piece_cause, TR("dressing: this game has none called %s"), missing_pieces.text);
    return error_set(error, "%s%s%s", set_cause.text, set_cause.text[0] && piece_cause.text[0] ? "; " : "",
                     piece_cause.text);
}

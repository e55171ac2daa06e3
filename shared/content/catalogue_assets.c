// The scenery, music and dressing that a stage may name: whatever this copy of the game has.
#include "content/stage_build.h"

#include "base/disk.h"
#include "base/paths.h"
#include "base/translation.h"

#include <string.h>

// The pieces that loop by themselves. The pit's is led by the Metronome.
static const char *const MUSIC[] = {"interval", "loft", "orchard", "pit", "playbill", "sea"};

static const struct {
    const char *folder, *ending;
} ASSET_FOLDERS[ASSET_KIND_COUNT] = {
    [ASSET_SET] = {"art/sets", ".json"},
    [ASSET_DRESSING] = {"art/props/dressing", ".svg"},
    [ASSET_SCENE] = {"scripts", ".lua"},
};

typedef struct {
    json_t *names;
    const char *ending;
} Listing;

static bool list_name(const char *path, const char *name, void *context)
{
    (void)path;
    Listing *listing = context;
    const char *dot = strchr(name, '.');
    if (dot && strcmp(dot, listing->ending) == 0)
        json_array_append_new(listing->names, json_stringn(name, (size_t)(dot - name)));
    return true;
}

json_t *catalogue_assets(AssetKind kind)
{
    json_t *names = json_array();
    if (kind == ASSET_MUSIC) {
        for (int at = 0; at < COUNT_OF(MUSIC); at++)
            json_array_append_new(names, json_string(MUSIC[at]));
        return names;
    }
    Listing listing = {names, ASSET_FOLDERS[kind].ending};
    folder_walk(path_shipped(ASSET_FOLDERS[kind].folder).text, list_name, &listing, &(Error){""});
    return names;
}

bool catalogue_has_asset(const json_t *names, const char *name, Error *error)
{
    for (size_t at = 0; at < json_array_size(names); at++)
        if (strcmp(json_string_value(json_array_get(names, at)), name) == 0)
            return true;
    // A server may be installed with no art at all, and then cannot tell.
    return json_array_size(names) == 0 || error_set(error, TR("this game has none called \"%s\""), name);
}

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

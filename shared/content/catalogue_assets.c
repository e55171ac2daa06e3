// The scenery, music and dressing that a stage may name: whatever this copy of the game has.
#include "content/stage_build.h"

#include "base/folder.h"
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

bool asset_is_among(const json_t *names, const char *name, Error *error)
{
    for (size_t at = 0; at < json_array_size(names); at++)
        if (strcmp(json_string_value(json_array_get(names, at)), name) == 0)
            return true;
    // A server may be installed with no art at all, and then cannot tell.
    return json_array_size(names) == 0 || error_set(error, TR("this game has none called \"%s\""), name);
}

bool level_check_assets(const Level *level, Error *error)
{
    json_t *sets = catalogue_assets(ASSET_SET);
    json_t *pieces = catalogue_assets(ASSET_DRESSING);
    bool good = true;
    for (int32_t at = 0; good && at < level->room_count; at++)
        good = asset_is_among(sets, level->rooms[at].set, error) || error_at(error, "%s: set", level->name);
    for (int32_t at = 0; good && at < level->dressing_count; at++)
        good = asset_is_among(pieces, level->dressing[at].name, error) ||
               error_at(error, "%s: dressing", level->name);
    json_decref(sets);
    json_decref(pieces);
    return good;
}

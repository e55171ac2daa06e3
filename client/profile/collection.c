#include "profile/collection.h"

#include "base/stored_file.h"
#include "profile/stars.h"

enum { COLLECTION_VERSION = 1 };

typedef struct {
    const Playlist *show;
    Collection collection;
} Reading;

static void read_collection(const Fields *file, void *into)
{
    Reading *reading = into;
    reading->collection = (Collection){0};
    Fields stages = fields_child(file, "stages");
    for (int32_t stage = 0; stage < reading->show->act_count; stage++) {
        const char *name = reading->show->acts[stage]->name;
        if (!fields_has(&stages, name))
            continue;
        Fields entry = fields_child(&stages, name);
        reading->collection.stages[stage] =
            (StageCollection){.stars = fields_int_or(&entry, "stars", 0, STAR_COUNT, 0),
                              .page = fields_flag_or(&entry, "page", false)};
    }
}

static Collection open_collection(StoredFile *file, const Content *content, ProfileOwner owner,
                                  StoredPurpose purpose)
{
    Reading reading = {.show = &content->playlist};
    if (stored_open_json(file, profile_path(owner, "collection.json").text, purpose, COLLECTION_VERSION,
                         read_collection, &reading))
        return reading.collection;
    file->root = json_pack("{s:i,s:{}}", "version", COLLECTION_VERSION, "stages");
    return (Collection){0};
}

bool collection_load(const Content *content, ProfileOwner owner, Collection *collection, Error *notice)
{
    StoredFile file;
    *collection = open_collection(&file, content, owner, STORED_TO_READ);
    return profile_file_close(&file, notice);
}

bool collection_add(const Content *content, ProfileOwner owner, const Collection *collection, Error *notice,
                    Error *error)
{
    StoredFile file;
    Collection held = open_collection(&file, content, owner, STORED_TO_CHANGE);
    // The document is changed in place, so that stages which this show lacks are kept.
    for (int32_t stage = 0; stage < content->playlist.act_count; stage++) {
        StageCollection *entry = &held.stages[stage];
        if (stage_collection_merge(entry, collection->stages[stage]))
            json_object_set_new(json_object_get(file.root, "stages"), content->playlist.acts[stage]->name,
                                json_pack("{s:i,s:b}", "stars", entry->stars, "page", entry->page));
    }
    bool written = stored_write_json(&file, json_incref(file.root), error);
    profile_file_close(&file, notice);
    return written;
}

bool stage_collection_merge(StageCollection *held, StageCollection more)
{
    bool gains = more.stars > held->stars || (more.page && !held->page);
    *held = (StageCollection){max_i32(held->stars, more.stars), held->page || more.page};
    return gains;
}

int32_t collection_stars(const Collection *collection)
{
    int32_t stars = 0;
    for (int32_t stage = 0; stage < ACT_CAP; stage++)
        stars += collection->stages[stage].stars;
    return stars;
}

bool page_is_taken(const Level *level, const Tableau *tableau)
{
    for (int32_t index = 0; index < level->thing_count; index++)
        if (level->things[index].kind == THING_PICKUP && level->things[index].pickup == PICKUP_PAGE &&
            thing_spent(tableau, index))
            return true;
    return false;
}

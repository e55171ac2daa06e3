#include "bot/navigation/nav_cache.h"

#include "bot/navigation/nav_builder.h"

#include <stdlib.h>

typedef struct Entry {
    uint64_t stage_hash;
    int32_t second_house;
    NavGraph *graph;
    struct Entry *next;
} Entry;

struct NavCache {
    Entry *entries;
};

NavCache *nav_cache_create(void)
{
    return calloc(1, sizeof(NavCache));
}

void nav_cache_destroy(NavCache *cache)
{
    while (cache && cache->entries) {
        Entry *entry = cache->entries;
        cache->entries = entry->next;
        nav_graph_destroy(entry->graph);
        free(entry);
    }
    free(cache);
}

const NavGraph *nav_cache_get(NavCache *cache, const Rules *rules, const Tableau *tableau)
{
    for (const Entry *entry = cache->entries; entry; entry = entry->next)
        if (entry->stage_hash == rules->level->hash && entry->second_house == tableau->run.second_house)
            return entry->graph;
    Entry *entry = malloc(sizeof *entry);
    if (!entry)
        return NULL;
    *entry = (Entry){rules->level->hash, tableau->run.second_house, nav_graph_build(rules, tableau),
                     cache->entries};
    cache->entries = entry;
    return entry->graph;
}
